import type { Caller } from '@tunlo/contracts/caller';
import type { RecordType } from '@tunlo/contracts/settlement/accounting';
import { newId } from '@tunlo/service-kit/ids';
import type { NamedDepot } from '@tunlo/service-kit/store/depots';
import { percentOf } from '@tunlo/units/percent';
import { bookRecord } from '../../../services/settlement/src/accounting/commands/records.ts';
import type { Books } from '../../../services/settlement/src/books/books.ts';
import { bookReceipt, bookSale } from '../../../services/settlement/src/domain/booking.ts';
import { balanceKobo, together } from '../../../services/settlement/src/domain/ledger.ts';
import { conclude, startPayout } from '../../../services/settlement/src/domain/payout.ts';
import { aLoad, aSale } from '../../../services/settlement/src/domain/sales.fixtures.ts';
import {
  recordBuyerPayment,
  reverseBuyerPayment,
} from '../../../services/settlement/src/trading/commands/buyer-payments.ts';
import { countAct } from '../../../services/settlement/src/trading/commands/count-stock.ts';
import { creditNoteAct } from '../../../services/settlement/src/trading/commands/credit-invoice.ts';
import { dispatchAct } from '../../../services/settlement/src/trading/commands/dispatch-goods.ts';
import { moveAct } from '../../../services/settlement/src/trading/commands/move-stock.ts';
import { takeIn } from '../../../services/settlement/src/trading/commands/take-in.ts';
import { sumsOf } from '../../../services/settlement/src/trading/domain/invoice.ts';
import { type Holding, holdingId } from '../../../services/settlement/src/trading/domain/stock.ts';
import { requireDispatch } from '../../../services/settlement/src/trading/queries/invoices.ts';

export const SALES_PER_LOAD = 10;
const WITHHELD_BASIS_POINTS = 200;
const reason = 'Wet bales';

/** One thing that the business does, by settlement's own command or rule. */
export type Act = (books: Books, staff: Caller) => Promise<unknown>;

/** Two materials at one depot. */
export type Goods = { depot: NamedDepot; productIds: [string, string] };

const doing = ({ userId }: Caller, id = newId()): { id: string; staffId: string } => ({
  id,
  staffId: userId,
});

async function holdingsOf({ context }: Books, { depot, productIds }: Goods): Promise<Holding[]> {
  const { holdings } = context.store.stock;
  const found = await Promise.all(productIds.map((id) => holdings.get(holdingId(depot.id, id))));
  return found.flatMap((holding) => holding ?? []);
}

async function shareOfStock(
  books: Books,
  goods: Goods,
  share: number,
): Promise<{ productId: string; weightGrams: number }[]> {
  return (await holdingsOf(books, goods)).map(({ productId, weightGrams }) => ({
    productId,
    weightGrams: Math.ceil(weightGrams * share),
  }));
}

/** Cash sales, received as one load and paid in one payout. Their dues and the payout are not kept. */
export function receive({ depot, productIds: [even, odd] }: Goods): Act {
  return async (books) => {
    const { now } = books;
    const sales = Array.from({ length: SALES_PER_LOAD }, (_, n) =>
      aSale({ sellerId: newId(), soldAt: now, lines: [[n % 2 === 0 ? even : odd, 10, 250]] }),
    );
    const load = { ...aLoad(sales, [], now), depotId: depot.id };
    const { dues, entries } = together(
      sales.flatMap((sale) => [
        bookSale(sale, now),
        bookReceipt(sale, [], { load, shortfallKobo: 0 }, false, now),
      ]),
    );
    const paying = startPayout(dues, { provider: 'paystack', accountId: null, batchId: null }, now);
    const paid = conclude(paying.payout, paying.dues, { kind: 'paid', feeKobo: 25_00 }, now);
    for (const sale of sales) books.sales.put({ ...sale, id: sale.binId, stage: 'received' });
    await books.apply({ entries: [...entries, ...paid.entries] });
    await takeIn(books, { load, sales, bookedKobo: balanceKobo(entries, 'goodsReceived') });
  };
}

/** It leaves a quarter, so that the next one draws on several loads. */
export function dispatch(id: string, goods: Goods, buyerId: string): Act {
  return async (books, staff) => {
    const items = (await shareOfStock(books, goods, 0.75)).map((item) => ({ ...item, koboPerKg: 400_00 }));
    const request = { depotId: goods.depot.id, buyerId, items, vehicle: 'KJA 123 XY' };
    return dispatchAct.perform(books, request, doing(staff, id));
  };
}

export function move(goods: Goods, to: NamedDepot): Act {
  return async (books, staff) => {
    const items = await shareOfStock(books, goods, 0.25);
    return moveAct.perform(books, { from: goods.depot, to, items, note: '' }, doing(staff));
  };
}

/** It finds a little less than the books have. */
export function count(goods: Goods): Act {
  return async (books, staff) => {
    const findings = (await holdingsOf(books, goods)).map(({ weightGrams: wasGrams, ...holding }) => ({
      ...holding,
      wasGrams,
      weightGrams: Math.floor(wasGrams * 0.98),
    }));
    return countAct.perform(books, { depot: goods.depot, findings, reason }, doing(staff));
  };
}

/** A share of what is outstanding. The first payment has tax withheld. */
export function pay(dispatchId: string, share: number): Act {
  return async ({ context }, staff) => {
    const invoice = await requireDispatch(context, dispatchId);
    const { payments, netKobo, invoiceNumber } = invoice;
    const withheldKobo = payments.length === 0 ? percentOf(netKobo, WITHHELD_BASIS_POINTS) : 0;
    const amountKobo = Math.round(sumsOf(invoice).outstandingKobo * share) - withheldKobo;
    const payment = { amountKobo, withheldKobo, reference: `NIP-${invoiceNumber}-${payments.length}` };
    return recordBuyerPayment(context, { commandId: newId(), dispatchId, ...payment }, staff);
  };
}

export function reversePayment(dispatchId: string): Act {
  return async ({ context }, staff) => {
    const paymentId = (await requireDispatch(context, dispatchId)).payments.at(-1)?.id ?? '';
    return reverseBuyerPayment(context, { dispatchId, paymentId, reason: 'Returned by the bank' }, staff);
  };
}

export function credit(dispatchId: string, productId?: string): Act {
  return (books, staff) =>
    creditNoteAct.perform(books, { dispatchId, productId, netKobo: 500_00, reason }, doing(staff));
}

/** A top-up is one that the provider's ledger has shown. */
export function record(type: RecordType, amountKobo: number): Act {
  return (books, staff) => {
    const id = newId();
    const marks = { commandKey: id, reference: id, movementId: type === 'topUp' ? id : null };
    return bookRecord(books, { type, amountKobo, at: books.now, note: '', ...marks }, staff);
  };
}
