import type { Caller } from '@tunlo/contracts/caller';
import type { Outcome } from '@tunlo/contracts/settlement/approvals';
import { formatCreditNoteNumber, formatInvoiceNumber } from '@tunlo/contracts/settlement/invoice-number';
import type { Dispatch, DispatchView } from '@tunlo/contracts/settlement/selling';
import {
  type CreditRequest,
  creditRequest,
  type RefundRequest,
  refundRequest,
} from '@tunlo/contracts/settlement/selling-api';
import { type PhraseParams, phrase } from '@tunlo/units/phrase';
import { inBooks } from '../../books/keep-books.ts';
import type { Context } from '../../context.ts';
import { credit, creditTerms, refund, refundTerms } from '../domain/settling.ts';
import { requireDispatch, viewOf } from '../queries/invoices.ts';
import { type Assessment, actOrAsk, recordIdOf, type TradeAct } from './act-or-ask.ts';
import { saveInvoice } from './save-invoice.ts';

function assessment(dispatch: Dispatch, amountKobo: number, words: string, params: PhraseParams): Assessment {
  const { id, invoiceNumber, buyer, netKobo } = dispatch;
  const about = {
    invoice: formatInvoiceNumber(invoiceNumber),
    buyer: buyer.name,
    netKobo,
    amountKobo,
    ...params,
  };
  return {
    amountKobo,
    subject: { kind: 'dispatch', id },
    details: [phrase(`settlement.selling.${words}`, about)],
  };
}

/** It counts for its net, which is what the business gives up. */
export const creditNoteAct: TradeAct<CreditRequest, DispatchView> = {
  action: 'creditNote',
  request: creditRequest,
  async assess({ context }, request) {
    const dispatch = await requireDispatch(context, request.dispatchId);
    const { netKobo, reason } = creditTerms(dispatch, request);
    return assessment(dispatch, netKobo, 'askedCredit', { reason });
  },
  async perform(books, request, { id, staffId }) {
    const before = await requireDispatch(books.context, request.dispatchId);
    const terms = creditTerms(before, request);
    const number = await books.context.store.invoiceBook.nextNumber('lastCreditNote');
    const credited = credit(before, { id, at: books.now, staffId, number, ...terms });
    const details = { number: formatCreditNoteNumber(number), netKobo: terms.netKobo, reason: terms.reason };
    return saveInvoice(books, before, credited, { staffId, action: 'invoiceCredited', details });
  },
};

export const refundAct: TradeAct<RefundRequest, DispatchView> = {
  action: 'refund',
  request: refundRequest,
  async assess({ context, now }, request) {
    const dispatch = await requireDispatch(context, request.dispatchId);
    refundTerms(dispatch, request, now);
    return assessment(dispatch, request.amountKobo, 'askedRefund', { reference: request.reference });
  },
  async perform(books, { dispatchId, ...request }, { id, staffId }) {
    const before = await requireDispatch(books.context, dispatchId);
    const refunded = refund(before, request, { id, at: books.now, staffId });
    const details = { amountKobo: request.amountKobo, reference: request.reference };
    return saveInvoice(books, before, refunded, { staffId, action: 'buyerRefunded', details });
  },
};

/** Makes a credit note or a refund, once for each command. */
export function giveBack<Request extends { dispatchId: string }>(
  context: Context,
  act: TradeAct<Request, DispatchView>,
  input: Request & { commandId: string },
  operator: Caller,
): Promise<Outcome<DispatchView>> {
  const id = recordIdOf(operator, input.commandId);
  return inBooks(context, async (books) => {
    const dispatch = await requireDispatch(context, input.dispatchId);
    if ([...dispatch.creditNotes, ...dispatch.refunds].some((record) => record.id === id))
      return { status: 'done', result: viewOf(context, dispatch) };
    return actOrAsk(books, act, act.request.parse(input), { id, staffId: operator.userId });
  });
}
