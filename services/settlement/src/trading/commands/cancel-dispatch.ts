import type { Caller } from '@tunlo/contracts/caller';
import type { Outcome } from '@tunlo/contracts/settlement/approvals';
import { formatInvoiceNumber } from '@tunlo/contracts/settlement/invoice-number';
import type { Dispatch, DispatchView } from '@tunlo/contracts/settlement/selling';
import { type CancelRequest, cancelRequest, refuseSelling } from '@tunlo/contracts/settlement/selling-api';
import { phrase } from '@tunlo/units/phrase';
import * as z from 'zod';
import { inBooks } from '../../books/keep-books.ts';
import type { Context } from '../../context.ts';
import { cancel } from '../domain/cancel.ts';
import { creditableKobo } from '../domain/invoice.ts';
import { gramsOf } from '../domain/lots.ts';
import { isRecosted } from '../domain/since.ts';
import { holdingId } from '../domain/stock.ts';
import { requireDispatch, viewOf } from '../queries/invoices.ts';
import { actOrAsk, recordIdOf, type TradeAct } from './act-or-ask.ts';
import { putBack } from './put-back.ts';
import { saveInvoice } from './save-invoice.ts';

const request = cancelRequest.extend({ cancels: z.literal(true) });

/** A later count or correction has already reckoned with the goods, so to put them back would count them twice. */
async function cancellable(context: Context, dispatchId: string): Promise<Dispatch> {
  const dispatch = await requireDispatch(context, dispatchId);
  if (dispatch.cancellation) throw refuseSelling('alreadyCancelled', { at: dispatch.cancellation.at });
  await context.store.depots.open(dispatch.depot.id);
  const { holdings, movements } = context.store.stock;
  for (const { productId, name: material } of dispatch.lines) {
    const held = await holdings.get(holdingId(dispatch.depot.id, productId));
    if (held?.countedAt && held.countedAt > dispatch.at)
      throw refuseSelling('countedSince', { material, at: held.countedAt });
    if (held && isRecosted(await movements.after(dispatch.at, held)))
      throw refuseSelling('correctedSince', { material });
  }
  return dispatch;
}

/** It credits all of the net that is left, and so counts and waits as a credit note. */
export const cancelAct: TradeAct<z.infer<typeof request>, DispatchView> = {
  action: 'creditNote',
  request,
  async assess({ context }, { dispatchId, reason }) {
    const dispatch = await cancellable(context, dispatchId);
    const { invoiceNumber, buyer, depot, lines } = dispatch;
    const about = { invoice: formatInvoiceNumber(invoiceNumber), buyer: buyer.name, depot: depot.name };
    return {
      amountKobo: creditableKobo(dispatch),
      subject: { kind: 'dispatch', id: dispatchId },
      details: [phrase('settlement.selling.askedCancel', { ...about, weightGrams: gramsOf(lines), reason })],
    };
  },
  async perform(books, { dispatchId, reason }, { id, staffId }) {
    const { context, now: at } = books;
    const before = await cancellable(context, dispatchId);
    const netKobo = creditableKobo(before);
    const noteNumber = netKobo > 0 ? await context.store.invoiceBook.nextNumber('lastCreditNote') : null;
    const cancellation = { id, at, staffId, reason };
    await putBack(books, before, cancellation);
    const details = { netKobo, weightGrams: gramsOf(before.lines), depot: before.depot.name, reason };
    const cancelled = cancel(before, cancellation, noteNumber);
    return saveInvoice(books, before, cancelled, { staffId, action: 'dispatchCancelled', details });
  },
};

export function cancelDispatch(
  context: Context,
  { commandId, ...asked }: CancelRequest & { commandId: string },
  operator: Caller,
): Promise<Outcome<DispatchView>> {
  const id = recordIdOf(operator, commandId);
  return inBooks(context, async (books) => {
    const dispatch = await requireDispatch(context, asked.dispatchId);
    if (dispatch.cancellation?.id === id) return { status: 'done', result: viewOf(context, dispatch) };
    return actOrAsk(books, cancelAct, { ...asked, cancels: true }, { id, staffId: operator.userId });
  });
}
