import { type Days, spanOf } from '@tunlo/contracts/days';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import { type Dispatch, dispatchSchema } from '@tunlo/contracts/settlement/selling';
import { referenceKey } from '@tunlo/contracts/settlement/selling-forms';
import { type Collection, type Filter, openCollection, type Row } from '@tunlo/service-kit/store/collection';
import type { Connection } from 'mongoose';
import { standingPayments, standingRefunds, sumsOf } from '../domain/invoice.ts';

const MOST_FOUND = 20;

type OfBuyer = PageRequest & { buyerId?: string };
type Left = { owedKobo: number; overpaidKobo: number };

export type Dispatches = Pick<Collection<Dispatch>, 'get' | 'saveChanges'> & {
  /** Newest first. */
  page(query: OfBuyer & Days): Promise<Page<Dispatch>>;
  /** Soonest due first. */
  pageOfOpen(
    query: OfBuyer & { standing: 'unpaid' | 'overpaid'; dueFrom?: string; dueBefore?: string },
  ): Promise<Page<Dispatch>>;
  /** In the order of their numbers, from `first`. */
  numbered(first: number, limit: number): Promise<Dispatch[]>;
  find(invoiceNumber: number | null, reference: string): Promise<Dispatch[]>;
  lastPrice(productId: string): Promise<number | null>;
  /** Added up from the invoices themselves, to check the running totals. */
  leftOn(buyerId?: string): Promise<Left>;
};

function toRow(dispatch: Dispatch): Row {
  const { id, ...fields } = dispatch;
  const { outstandingKobo, overpaidKobo } = sumsOf(dispatch);
  const number = String(dispatch.invoiceNumber).padStart(9, '0');
  return {
    _id: id,
    ...fields,
    dateKey: `${dispatch.at} ${number}`,
    dueKey: `${dispatch.dueOn} ${number}`,
    standing: (outstandingKobo > 0 && 'unpaid') || (overpaidKobo > 0 && 'overpaid') || 'settled',
    left: { outstandingKobo, overpaidKobo },
    referenceKeys: [...standingPayments(dispatch), ...standingRefunds(dispatch)].map(({ reference }) =>
      referenceKey(reference),
    ),
  };
}

const ofBuyer = (buyerId?: string): Filter => (buyerId ? { 'buyer.id': buyerId } : {});

export function openDispatches(db: Connection): Dispatches {
  const dispatches = openCollection(db, {
    name: 'dispatches',
    schema: dispatchSchema,
    toRow,
    indexes: [
      [{ invoiceNumber: 1 }, { unique: true }],
      [{ dateKey: 1 }],
      [{ 'buyer.id': 1, dateKey: 1 }],
      [{ standing: 1, dueKey: 1 }],
      [{ 'buyer.id': 1, standing: 1, dueKey: 1 }],
      [{ 'lines.productId': 1, invoiceNumber: 1 }],
      [{ referenceKeys: 1 }],
    ],
  });
  return {
    get: dispatches.get,
    saveChanges: dispatches.saveChanges,
    page({ buyerId, from, to, ...request }) {
      const { since = '', until = '9999' } = spanOf({ from, to });
      const filter = { ...ofBuyer(buyerId), dateKey: { $gte: since, $lte: `${until}~` } };
      return dispatches.page(filter, { by: 'dateKey', direction: -1, unique: true }, request);
    },
    pageOfOpen({ buyerId, standing, dueFrom = '', dueBefore = '9999', ...request }) {
      const filter = { ...ofBuyer(buyerId), standing, dueKey: { $gte: dueFrom, $lt: dueBefore } };
      return dispatches.page(filter, { by: 'dueKey', direction: 1, unique: true }, request);
    },
    numbered: (first, limit) =>
      dispatches.find({ invoiceNumber: { $gte: first } }, { limit, sort: { invoiceNumber: 1 } }),
    find: (invoiceNumber, reference) =>
      dispatches.find(
        { $or: [{ invoiceNumber }, { referenceKeys: referenceKey(reference) }] },
        { limit: MOST_FOUND },
      ),
    async lastPrice(productId) {
      const newest = { by: 'invoiceNumber', direction: -1, unique: true } as const;
      const last = await dispatches.findOne({ 'lines.productId': productId, cancellation: null }, newest);
      return last?.lines.find((line) => line.productId === productId)?.koboPerKg ?? null;
    },
    async leftOn(buyerId) {
      const [left = { owedKobo: 0, overpaidKobo: 0 }] = await dispatches.model.aggregate<Left>([
        { $match: { ...ofBuyer(buyerId), standing: { $in: ['unpaid', 'overpaid'] } } },
        {
          $group: {
            _id: null,
            owedKobo: { $sum: '$left.outstandingKobo' },
            overpaidKobo: { $sum: '$left.overpaidKobo' },
          },
        },
      ]);
      return left;
    },
  };
}
