import type { Person } from '@tunlo/contracts/auth/views';
import { sides } from '@tunlo/contracts/cart/disputes';
import {
  awardsTo,
  countedProfitKobo,
  profitOf,
  receivedKobo,
  type SaleMoney,
} from '@tunlo/contracts/cart/money';
import type { Days } from '@tunlo/contracts/days';
import { mapPage, type Page } from '@tunlo/contracts/page';
import type { NumberedEntry } from '@tunlo/contracts/settlement/accounting';
import { isWalkInPayee } from '@tunlo/contracts/settlement/due-facts';
import type { BatchRow } from '@tunlo/contracts/settlement/dues';
import type { SaleRow, TonnageRow } from '@tunlo/contracts/settlement/reports';
import { plainNaira, sumOf } from '@tunlo/units/money';
import { formatTime, type Instant, lagosDay } from '@tunlo/units/time';
import { formatKg, plainKg } from '@tunlo/units/weight';
import { namePeople } from '../flows/name-people.ts';
import type { Services } from '../services.ts';
import type { Table } from './csv.ts';

/** A sale names two people, and auth names 500 at a time. */
const limit = 250;

/** Asked for again at each page, since a long report can outlast an access token. */
export type Connect = () => Promise<Services>;

type NamedSale = SaleRow & {
  sellerId: string | null;
  sellerIs: Person | null;
  agentIs: Person | null;
  /** Missing only where cart has lost the sale, which reconciliation reports. */
  money: SaleMoney | undefined;
};

export const lagosTime = (at: Instant): string => `${lagosDay(at)} ${formatTime(at)}`;

const sellerIdOf = ({ seller }: SaleRow): string | null => (seller.kind === 'user' ? seller.id : null);

const fullName = (person: Person | null): string => (person ? `${person.firstName} ${person.lastName}` : '');

function materialsOf({ lines }: SaleRow): string {
  return lines.map(({ names, weightGrams }) => `${names.en} ${formatKg(weightGrams)}`).join(' | ');
}

function sumColumn(name: string, koboOf: (money: SaleMoney) => number): Table<NamedSale>['columns'][number] {
  return { header: `${name} (NGN)`, cell: ({ money }) => (money ? plainNaira(koboOf(money)) : '') };
}

export function salesTable(connect: Connect, days: Days): Table<NamedSale> {
  return {
    columns: [
      { header: 'Sale', cell: (sale) => sale.number },
      { header: 'Sold at (Lagos)', cell: (sale) => lagosTime(sale.soldAt) },
      { header: 'Stage', cell: (sale) => sale.stage },
      { header: 'Seller', cell: (sale) => (sale.sellerId ? fullName(sale.sellerIs) : 'Walk-in') },
      { header: 'Agent', cell: (sale) => sale.agentIs?.username ?? '', digits: true },
      { header: 'State', cell: (sale) => sale.place.state },
      { header: 'LGA', cell: (sale) => sale.place.lga },
      { header: 'Materials', cell: materialsOf },
      { header: 'Weight (kg)', cell: (sale) => plainKg(sale.weightGrams) },
      { header: 'Total (NGN)', cell: (sale) => plainNaira(sale.totalKobo) },
      { header: 'Agent profit (NGN)', cell: (sale) => plainNaira(sale.profitKobo) },
      { header: 'Payment', cell: (sale) => sale.payment.method },
      { header: 'Bin id', cell: (sale) => sale.binId },
      { header: 'Seller id', cell: (sale) => sale.sellerId ?? '' },
      { header: 'Agent id', cell: (sale) => sale.agentId },
      { header: 'Payment status', cell: ({ money }) => money?.seller.status ?? '' },
      sumColumn('Paid to seller', ({ seller }) => receivedKobo(seller)),
      sumColumn('Owed to seller', ({ seller }) => seller.owedKobo),
      sumColumn('Withheld from seller', ({ seller }) => seller.withheldKobo),
      sumColumn('Profit earned', countedProfitKobo),
      sumColumn('Profit paid', (money) => profitOf(money)?.paidKobo ?? 0),
      sumColumn('Profit withheld', (money) => profitOf(money)?.withheldKobo ?? 0),
      ...sides.flatMap((side) => [
        sumColumn(`Awards paid to ${side}`, (money) =>
          sumOf(awardsTo(side, money), ({ paidKobo }) => paidKobo),
        ),
        sumColumn(`Awards owed to ${side}`, (money) =>
          sumOf(awardsTo(side, money), ({ owedKobo }) => owedKobo),
        ),
      ]),
      sumColumn('Charged to agent', ({ charges = [] }) => sumOf(charges, ({ chargedKobo }) => chargedKobo)),
      sumColumn('Charges owed by agent', ({ charges = [] }) => sumOf(charges, ({ owedKobo }) => owedKobo)),
      sumColumn('Cash missing', ({ seller }) => seller.missingKobo ?? 0),
    ],
    async read(cursor: string | null): Promise<Page<NamedSale>> {
      const services = await connect();
      const page = await services.settlement.salesReport({ ...days, cursor, limit });
      const ids = page.items.flatMap((sale: SaleRow) => [sellerIdOf(sale), sale.agentId]);
      const [personOf, money] = await Promise.all([
        namePeople(services, ids),
        services.cart.moneyOfSales({ binIds: page.items.map(({ binId }: SaleRow): string => binId) }),
      ]);
      return mapPage(page, (sale: SaleRow): NamedSale => {
        const sellerId = sellerIdOf(sale);
        const people = { sellerId, sellerIs: personOf(sellerId), agentIs: personOf(sale.agentId) };
        return { ...sale, ...people, money: money[sale.binId] };
      });
    },
  };
}

type NamedEntry = NumberedEntry & { payee: Person | null };

function payeeOf({ payeeId, payee }: NamedEntry): string {
  return payeeId && isWalkInPayee(payeeId) ? 'Walk-in' : fullName(payee);
}

export function ledgerTable(connect: Connect, days: Days): Table<NamedEntry> {
  return {
    columns: [
      { header: 'Booked at (Lagos)', cell: (entry) => lagosTime(entry.at) },
      { header: 'Kind', cell: (entry) => entry.kind },
      { header: 'Debit', cell: (entry) => entry.debit },
      { header: 'Credit', cell: (entry) => entry.credit },
      { header: 'Amount (NGN)', cell: (entry) => plainNaira(entry.amountKobo) },
      { header: 'Payout reference', cell: (entry) => entry.reference ?? '' },
      { header: 'Bin id', cell: (entry) => entry.binId ?? '' },
      { header: 'Payee id', cell: (entry) => entry.payeeId ?? '' },
      { header: 'Entry id', cell: (entry) => entry.id },
      { header: 'Sale', cell: (entry) => entry.saleNumber ?? '' },
      { header: 'Payee', cell: payeeOf },
      { header: 'Invoice', cell: (entry) => String(entry.dispatch?.invoiceNumber ?? '') },
      { header: 'Buyer', cell: (entry) => entry.buyer?.name ?? '' },
      { header: 'Material', cell: (entry) => entry.product?.name ?? '' },
      { header: 'Depot', cell: (entry) => entry.depot?.name ?? '' },
      { header: 'Bank reference', cell: (entry) => entry.bankReference ?? '', digits: true },
      { header: 'Note', cell: (entry) => entry.note ?? '' },
      { header: 'Happened at (Lagos)', cell: (entry) => lagosTime(entry.happenedAt ?? entry.at) },
      { header: 'Dispatch id', cell: (entry) => entry.dispatch?.id ?? '' },
      { header: 'Buyer id', cell: (entry) => entry.buyer?.id ?? '' },
      { header: 'Product id', cell: (entry) => entry.product?.id ?? '' },
      { header: 'Depot id', cell: (entry) => entry.depot?.id ?? '' },
    ],
    async read(cursor: string | null): Promise<Page<NamedEntry>> {
      const services = await connect();
      const page = await services.settlement.ledgerReport({ ...days, cursor, limit });
      const personOf = await namePeople(
        services,
        page.items.map(({ payeeId }: NumberedEntry) => payeeId),
      );
      return mapPage(
        page,
        (entry: NumberedEntry): NamedEntry => ({ ...entry, payee: personOf(entry.payeeId) }),
      );
    },
  };
}

/** For partners outside the business, so it names no one. */
export function tonnageTable(connect: Connect, days: Days): Table<TonnageRow> {
  return {
    columns: [
      { header: 'Month', cell: (row) => row.month },
      { header: 'State', cell: (row) => row.state },
      { header: 'LGA', cell: (row) => row.lga },
      { header: 'Material', cell: (row) => row.material },
      { header: 'Bought (kg)', cell: (row) => plainKg(row.soldGrams) },
      { header: 'Bought (NGN)', cell: (row) => plainNaira(row.soldKobo) },
      { header: 'Received (kg)', cell: (row) => plainKg(row.receivedGrams) },
    ],
    read: async (cursor) => (await connect()).settlement.tonnageReport({ ...days, cursor, limit }),
  };
}

export function batchTable(connect: Connect, batchId: string, forSpreadsheet: boolean): Table<BatchRow> {
  return {
    columns: [
      { header: 'Reference', cell: (row) => row.reference },
      { header: 'Account name', cell: (row) => row.accountName },
      { header: 'Account number', cell: (row) => row.accountNumber, digits: forSpreadsheet },
      { header: 'Bank', cell: (row) => row.bankName },
      { header: 'Bank code', cell: (row) => row.bankCode, digits: forSpreadsheet },
      { header: 'Amount (NGN)', cell: (row) => plainNaira(row.amountKobo) },
    ],
    read: async (cursor) => (await connect()).settlement.takeBatchFile({ batchId, cursor, limit }),
  };
}
