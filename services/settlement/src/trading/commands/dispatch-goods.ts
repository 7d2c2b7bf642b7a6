import type { Caller } from '@tunlo/contracts/caller';
import type { Outcome } from '@tunlo/contracts/settlement/approvals';
import { businessDetails } from '@tunlo/contracts/settlement/business';
import { buyerDetails, type Dispatch, type DispatchView } from '@tunlo/contracts/settlement/selling';
import { type DispatchRequest, dispatchRequest } from '@tunlo/contracts/settlement/selling-api';
import { phrase } from '@tunlo/units/phrase';
import type { Books } from '../../books/books.ts';
import { inBooks } from '../../books/keep-books.ts';
import type { Context } from '../../context.ts';
import { dueDay, totalsOf } from '../domain/invoice.ts';
import { dispatchEntries } from '../domain/invoice-entries.ts';
import { requireBuyer, viewOf } from '../queries/invoices.ts';
import { lineOf, priceDispatch } from '../queries/quote.ts';
import { type Assessment, actOrAsk, type Doing, recordIdOf, type TradeAct } from './act-or-ask.ts';
import { saveInvoice } from './save-invoice.ts';
import { dispatchStock } from './take-out.ts';

async function assess({ context }: Books, request: DispatchRequest): Promise<Assessment> {
  const priced = await priceDispatch(context, request);
  const { buyerName, depotName, netKobo, costKobo, lines, doubts } = priced;
  const details = [
    phrase('settlement.selling.askedDispatch', { buyerName, depotName, netKobo, costKobo }),
    ...lines.map(({ name, weightGrams, koboPerKg }) =>
      phrase('settlement.selling.askedLine', { name, weightGrams, koboPerKg }),
    ),
    ...doubts,
  ];
  return { amountKobo: priced.countsKobo, subject: { kind: 'buyer', id: request.buyerId }, details };
}

async function perform(
  books: Books,
  request: DispatchRequest,
  { id, staffId }: Doing,
): Promise<DispatchView> {
  const { context, now: at } = books;
  const { invoiceBook, depots } = context.store;
  const { depotId, buyerId, items, vehicle } = request;
  // First, since that is where dispatches collide, and the loser should learn it early.
  const invoiceNumber = await invoiceBook.nextNumber('lastInvoice');
  const taken = await dispatchStock(books, { depotId, items, dispatch: { id, invoiceNumber }, staffId });
  const lines = taken.items.map(lineOf);
  const buyer = await requireBuyer(context, buyerId);
  const business = await context.store.business.get();
  const dispatch: Dispatch = {
    ...{ id, at, staffId, invoiceNumber, vehicle, lines, traceToken: taken.traceToken },
    ...totalsOf(lines, business.vatBasisPoints),
    dueOn: dueDay(at, buyer.termsDays),
    business: businessDetails.parse(business),
    buyer: buyerDetails.parse(buyer),
    depot: { ...(await depots.named(depotId)), address: (await depots.get(depotId))?.address ?? '' },
    ...{ payments: [], creditNotes: [], refunds: [], mailings: [] },
  };
  const details = { depot: dispatch.depot.name, netKobo: dispatch.netKobo, costKobo: dispatch.costKobo };
  const made = { dispatch, entries: dispatchEntries(dispatch) };
  return saveInvoice(books, null, made, { staffId, action: 'dispatched', details });
}

export const dispatchAct: TradeAct<DispatchRequest, DispatchView> = {
  action: 'dispatch',
  request: dispatchRequest,
  assess,
  perform,
};

export function dispatchGoods(
  context: Context,
  { commandId, ...request }: DispatchRequest & { commandId: string },
  caller: Caller,
): Promise<Outcome<DispatchView>> {
  const id = recordIdOf(caller, commandId);
  return inBooks(context, async (books) => {
    const earlier = await context.store.dispatches.get(id);
    if (earlier) return { status: 'done', result: viewOf(context, earlier) };
    await context.store.depots.workplace(caller, request.depotId);
    return actOrAsk(books, dispatchAct, request, { id, staffId: caller.userId });
  });
}
