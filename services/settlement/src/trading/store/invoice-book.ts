import { wholeNumber } from '@tunlo/contracts/event-fields';
import { openCollection } from '@tunlo/service-kit/store/collection';
import type { Connection } from 'mongoose';
import * as z from 'zod';
import { type Balance, balanceSchema, NO_BALANCE } from '../domain/debt.ts';

const ID = 'invoices';

const bookSchema = z.object({
  lastInvoice: wholeNumber.default(0),
  lastCreditNote: wholeNumber.default(0),
  balance: balanceSchema.default(NO_BALANCE),
});

/** The last numbers given out, and what all buyers owe. */
export type InvoiceBook = {
  read(): Promise<z.infer<typeof bookSchema>>;
  /** Taken inside the transaction that uses it, so one that fails gives its number back. */
  nextNumber(series: 'lastInvoice' | 'lastCreditNote'): Promise<number>;
  setBalance(balance: Balance): Promise<void>;
};

export function openInvoiceBook(db: Connection): InvoiceBook {
  const { get, model, parse } = openCollection(db, { name: 'invoice_books', schema: bookSchema });
  return {
    read: async () => (await get(ID)) ?? bookSchema.parse({}),
    async nextNumber(series) {
      const row = await model
        .findByIdAndUpdate(ID, { $inc: { [series]: 1 } }, { upsert: true, returnDocument: 'after' })
        .orFail()
        .lean();
      return parse(row)[series];
    },
    async setBalance(balance) {
      await model.updateOne({ _id: ID }, { balance });
    },
  };
}
