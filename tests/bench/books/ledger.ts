import type { Sale } from '@tunlo/contracts/cart/sale';
import type { Dispatch } from '@tunlo/contracts/settlement/selling';
import type { ServiceSettings } from '@tunlo/service-kit/settings';
import { openDatabase } from '@tunlo/service-kit/store/database';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { worthKobo } from '@tunlo/units/money';
import { addMs, DAY_MS, type Instant } from '@tunlo/units/time';
import { Books } from '../../../services/settlement/src/books/books.ts';
import type { Context } from '../../../services/settlement/src/context.ts';
import { bookReceipt, bookSale } from '../../../services/settlement/src/domain/booking.ts';
import { type Changes, together } from '../../../services/settlement/src/domain/ledger.ts';
import { conclude, startPayout } from '../../../services/settlement/src/domain/payout.ts';
import { aLoad, aSale } from '../../../services/settlement/src/domain/sales.fixtures.ts';
import { openStore } from '../../../services/settlement/src/store/store.ts';
import { totalsOf } from '../../../services/settlement/src/trading/domain/invoice.ts';
import {
  dispatchEntries,
  paymentEntries,
} from '../../../services/settlement/src/trading/domain/invoice-entries.ts';
import type { Rig } from '../rig.ts';

const YEAR_MS = 365 * DAY_MS;
const SALES_PER_DISPATCH = 10;
const DISPATCHES_AT_ONCE = 50;
const MATERIALS = 12;
const AGENT = 'bench-agent';

export const materialId = (n: number): string => `material-${n % MATERIALS}`;

/** A year of trade that can be made as dense as wanted. It is entries and sales alone: no dues, stock or invoices. */
export type Year = { growTo(sales: number): Promise<void>; close(): Promise<void> };

/** Cash sales, received as one load and paid in one payout. */
function buying(sales: Sale[], at: Instant): Changes {
  const receipt = { load: aLoad(sales, [], at), shortfallKobo: 0 };
  const booked = together(
    sales.flatMap((sale) => [bookSale(sale, at), bookReceipt(sale, [], receipt, false, at)]),
  );
  const { payout, dues } = startPayout(
    booked.dues,
    { provider: 'paystack', accountId: null, batchId: null },
    at,
  );
  return together([booked, conclude(payout, dues, { kind: 'paid', feeKobo: 25_00 }, at)]);
}

/** That load's goods, invoiced with VAT and paid for. */
function selling(n: number, at: Instant): Changes['entries'] {
  const [productId, weightGrams, koboPerKg] = [materialId(n), 100_000, 400_00];
  const line = {
    productId,
    name: productId,
    weightGrams,
    koboPerKg,
    netKobo: worthKobo(weightGrams, koboPerKg),
    costKobo: 25_000_00,
  };
  const named = { id: 'bench', name: 'Bench' };
  const heading = { id: `bench-${n}`, invoiceNumber: n, at, depot: named, buyer: named, lines: [line] };
  const dispatch = { ...heading, ...totalsOf([line], 750) } as Dispatch;
  const payment = {
    id: `bench-paid-${n}`,
    at,
    reference: `NIP-${n}`,
    amountKobo: dispatch.totalKobo - 800_00,
    withheldKobo: 800_00,
  };
  return [...dispatchEntries(dispatch), ...paymentEntries(dispatch, payment as Dispatch['payments'][number])];
}

/** Posts through settlement's own rules and `Books`, into the demo's database. The demo's job adds up the totals. */
export async function openYear({ demo }: Rig): Promise<Year> {
  const db = await openDatabase('settlement', demo.settings() as unknown as ServiceSettings);
  const now = new Date().toISOString();
  const context = { store: openStore(db), clock: { now: () => now }, rules: {} } as Context;
  let made = 0;

  async function post(loads: { n: number; at: Instant }[]): Promise<void> {
    const books = new Books(context, {} as Transaction);
    for (const { n, at } of loads) {
      const terms = { agentId: AGENT, soldAt: at };
      const sales = Array.from({ length: SALES_PER_DISPATCH }, () =>
        aSale({ ...terms, lines: [[materialId(n), 10, 250]] }),
      );
      for (const sale of sales) books.sales.put({ ...sale, id: sale.binId, stage: 'received' });
      await books.apply({ entries: [...buying(sales, at).entries, ...selling(n, at)] });
    }
    await books.close();
  }

  return {
    async growTo(sales) {
      const count = Math.ceil(sales / SALES_PER_DISPATCH) - made;
      const loads = Array.from({ length: count }, (_, index) => ({
        n: made + index,
        at: addMs(now, Math.round(YEAR_MS * (index / count - 1))),
      }));
      made += count;
      // One writer works out entries while the other waits for the database.
      async function write(): Promise<void> {
        while (loads.length > 0) await post(loads.splice(0, DISPATCHES_AT_ONCE));
      }
      await Promise.all([write(), write()]);
    },
    async close() {
      // They would swell the sales report of a later part.
      await db.collection('sales').deleteMany({ agentId: AGENT });
      await db.close();
    },
  };
}
