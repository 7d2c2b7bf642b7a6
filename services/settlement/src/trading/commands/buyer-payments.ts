import type { Caller } from '@tunlo/contracts/caller';
import type { DispatchView } from '@tunlo/contracts/settlement/selling';
import type { PaymentRequest } from '@tunlo/contracts/settlement/selling-api';
import { inBooks } from '../../books/keep-books.ts';
import type { Context } from '../../context.ts';
import { sumsOf } from '../domain/invoice.ts';
import { pay, reversePayment, reverseRefund } from '../domain/settling.ts';
import { requireDispatch, viewOf } from '../queries/invoices.ts';
import { recordIdOf } from './act-or-ask.ts';
import { saveInvoice } from './save-invoice.ts';

export function recordBuyerPayment(
  context: Context,
  { commandId, dispatchId, ...request }: PaymentRequest & { commandId: string },
  caller: Caller,
): Promise<DispatchView> {
  const [id, staffId] = [recordIdOf(caller, commandId), caller.userId];
  return inBooks(context, async (books) => {
    const before = await requireDispatch(context, dispatchId);
    if (before.payments.some((payment) => payment.id === id)) return viewOf(context, before);
    const paid = pay(before, request, { id, at: books.now, staffId }, context.rules.mostWithheldBasisPoints);
    const { amountKobo, withheldKobo, reference } = request;
    const details = { amountKobo, withheldKobo, reference };
    return saveInvoice(books, before, paid, { staffId, action: 'buyerPaid', details });
  });
}

export function reverseBuyerPayment(
  context: Context,
  { dispatchId, paymentId, reason }: { dispatchId: string; paymentId: string; reason: string },
  { userId: staffId }: Caller,
): Promise<DispatchView> {
  return inBooks(context, async (books) => {
    const before = await requireDispatch(context, dispatchId);
    const reversed = reversePayment(before, reason, { id: paymentId, at: books.now, staffId });
    if (!reversed) return viewOf(context, before);
    const details = { amountKobo: sumsOf(before).paidKobo - sumsOf(reversed.dispatch).paidKobo, reason };
    return saveInvoice(books, before, reversed, { staffId, action: 'buyerPaymentReversed', details });
  });
}

export function reverseBuyerRefund(
  context: Context,
  { dispatchId, refundId, reason }: { dispatchId: string; refundId: string; reason: string },
  { userId: staffId }: Caller,
): Promise<DispatchView> {
  return inBooks(context, async (books) => {
    const before = await requireDispatch(context, dispatchId);
    const reversed = reverseRefund(before, reason, { id: refundId, at: books.now, staffId });
    if (!reversed) return viewOf(context, before);
    const amountKobo = sumsOf(before).refundedKobo - sumsOf(reversed.dispatch).refundedKobo;
    const details = { amountKobo, reason };
    return saveInvoice(books, before, reversed, { staffId, action: 'refundReversed', details });
  });
}
