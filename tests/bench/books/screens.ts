import { MAX_PAGE_SIZE } from '@tunlo/contracts/page';
import { vatKinds } from '@tunlo/contracts/settlement/accounting';
import { accountsOf } from '@tunlo/contracts/settlement/chart';
import { formatInvoiceNumber } from '@tunlo/contracts/settlement/invoice-number';
import type { DispatchView } from '@tunlo/contracts/settlement/selling';
import { tracePath } from '@tunlo/contracts/settlement/stock';
import { addDays, lagosDay } from '@tunlo/units/time';
import type { Screens } from '../growth/probes.ts';
import { check } from '../wire.ts';
import type { Business } from './business.ts';
import { materialId } from './year.ts';

/** Each answers with a figure or a count that must not be zero. */
type Reads = Record<string, () => Promise<number>>;

const today = lagosDay(new Date().toISOString());
const days = { from: addDays(today, -200), to: addDays(today, -20) };

const rows = async (page: Promise<{ items: unknown[] }>): Promise<number> => (await page).items.length;

function downloader({ pool, operator: { cookie } }: Business): (path: string) => Promise<number> {
  return async (path) => {
    const { statusCode, body } = await pool.request({ method: 'GET', path, headers: { cookie } });
    const text = await body.text();
    check(statusCode === 200, `${path} to be found, not ${statusCode}`);
    return text.length;
  };
}

function stockReads(business: Business, { depot, traceToken: token }: DispatchView): Reads {
  const { stock } = business.operator.api.operator;
  const [depotId, download] = [depot.id, downloader(business)];
  return {
    "a depot's stock": async () => (await stock.ofDepot.query({ depotId })).total.valueKobo,
    "a depot's movements": () => rows(stock.movements.query({ depotId })),
    "a material's movements": () =>
      rows(stock.movements.query({ depotId, productId: materialId(1), ...days })),
    'mass balance, all time': async () => (await stock.massBalance.query({})).rows.length,
    'mass balance, 180 days': async () => (await stock.massBalance.query(days)).rows.length,
    'mass balance as CSV': () => download(`/reports/mass-balance.csv?${new URLSearchParams(days)}`),
    'public trace page': () => download(tracePath(token)),
    "a trace's receipts": async () => (await stock.tracedLoads.query({ token })).items[0]?.sales.length ?? 0,
  };
}

function sellingReads({ operator }: Business, sample: DispatchView, buyerId: string): Reads {
  const { selling } = operator.api.operator;
  const items = sample.lines.map(({ productId, koboPerKg }) => ({ productId, koboPerKg, weightGrams: 1000 }));
  const order = { depotId: sample.depot.id, buyerId, items };
  const find = (search = ''): Promise<number> => rows(selling.find.query({ search }));
  return {
    'dispatches, 180 days': () => rows(selling.dispatches.query(days)),
    'unpaid invoices': () => rows(selling.openInvoices.query({ only: 'unpaid' })),
    'overdue invoices': () => rows(selling.openInvoices.query({ only: 'overdue' })),
    'overpaid invoices': () => rows(selling.openInvoices.query({ only: 'overpaid' })),
    'one dispatch': async () => (await selling.dispatch.query({ dispatchId: sample.id })).totalKobo,
    'search by invoice number': () => find(formatInvoiceNumber(sample.invoiceNumber)),
    'search by bank reference': () => find(sample.payments[0]?.reference),
    'goods to sell': async () => (await selling.goods.query()).length,
    'buyers to sell to': () => rows(selling.buyers.query({ limit: MAX_PAGE_SIZE })),
    'margin preview': async () => (await selling.quote.query(order)).marginKobo,
    'debts by age': async () => (await selling.debts.query()).byAge.over90,
    'buyers by debt': () => rows(selling.buyers.query({ order: 'debt' })),
    'one buyer': async () => (await selling.buyer.query({ buyerId })).debt.owedKobo,
    "a buyer's dispatches": () => rows(selling.dispatches.query({ buyerId })),
    "a buyer's unpaid invoices": () => rows(selling.openInvoices.query({ only: 'unpaid', buyerId })),
  };
}

function booksReads(business: Business): Reads {
  const { books, business: details, money, selling, stock } = business.operator.api.operator;
  const entries = (search: Parameters<typeof books.entries.query>[0]): Promise<number> =>
    rows(books.entries.query(search));
  return {
    'profit and loss, all time': async () => (await books.profitAndLoss.query({})).revenueKobo,
    'profit and loss, 180 days': async () => (await books.profitAndLoss.query(days)).revenueKobo,
    'profit and loss as CSV': () => downloader(business)('/reports/profit-and-loss.csv'),
    'balance sheet': async () => (await books.balanceSheet.query({})).assetsKobo,
    'margin by material': async () => (await books.margins.query(days)).rows.length,
    VAT: async () => (await books.vat.query(days)).chargedKobo,
    months: async () => (await books.months.query()).length,
    float: async () => (await books.float.query()).ledgerKobo,
    'top-ups': () => rows(books.records.query({ only: 'topUps' })),
    costs: () => rows(books.records.query({ only: 'others' })),
    'entries behind the profit': () =>
      entries({ ...days, accounts: accountsOf('revenue', 'costOfGoods', 'expense') }),
    'entries behind a material': () => entries({ ...days, accounts: ['revenue'], productId: materialId(1) }),
    'entries of no material': () => entries({ accounts: ['revenue'], productId: null }),
    'entries behind VAT charged': () => entries({ ...days, accounts: ['vat'], kinds: [...vatKinds.charged] }),
    'entries behind VAT remitted': () => entries({ accounts: ['vat'], kinds: [...vatKinds.remitted] }),
    'set-up list': async () => (await details.toSetUp.query()).length,
    async 'To do'() {
      const asked = [
        selling.debts.query(),
        books.attention.query(),
        stock.totals.query(),
        money.position.query(),
      ] as const;
      return (await Promise.all(asked))[0].overdue.count;
    },
  };
}

/** Each as its screen asks for it. A read fails if it finds nothing. */
export async function screensOf(business: Business): Promise<Screens> {
  const { selling } = business.operator.api.operator;
  const [{ items: older }, { items: debtors }] = await Promise.all([
    selling.dispatches.query({ to: addDays(today, -100) }),
    selling.buyers.query({ order: 'debt' }),
  ]);
  const [sample, buyer] = [older.find(({ status }) => status === 'paid'), debtors[0]];
  check(sample && buyer, 'a paid invoice and a debtor');
  const reads = {
    ...stockReads(business, sample),
    ...sellingReads(business, sample, buyer.id),
    ...booksReads(business),
  };
  return Object.entries(reads).map(([name, read]) => [
    name,
    async () => check((await read()) !== 0, `something in ${name}`),
  ]);
}
