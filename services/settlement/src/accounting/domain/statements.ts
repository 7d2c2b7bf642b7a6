import {
  type BalanceSheet,
  type Covered,
  type Line,
  type Margin,
  type Margins,
  type Point,
  type ProfitAndLoss,
  type Result,
  type VatReport,
  vatKinds,
} from '@tunlo/contracts/settlement/accounting';
import {
  type AccountClass,
  accountsOf,
  type LedgerAccount,
  shownKobo,
} from '@tunlo/contracts/settlement/chart';
import { sumOf } from '@tunlo/units/money';
import { pointsOver } from './periods.ts';

/** Debits less credits of one account in a day or a month, by one kind of entry. */
export type Total = { period: string; account: string; kind: string; kobo: number };

/** The same of `revenue` or `costOfGoods`, for one material. */
export type MaterialTotal = Omit<Total, 'kind'> & { product: { id: string; name: string }; grams: number };

type Sum = Pick<Total, 'account' | 'kobo'>;

function figureOf(totals: readonly Sum[], account: LedgerAccount): number {
  const balanceKobo = sumOf(totals, (total) => (total.account === account ? total.kobo : 0));
  return shownKobo(account, balanceKobo);
}

function linesOf(totals: readonly Total[], accountClass: AccountClass): Line[] {
  return accountsOf(accountClass).map((account) => ({ account, kobo: figureOf(totals, account) }));
}

const sumOfLines = (lines: readonly Line[]): number => sumOf(lines, ({ kobo }) => kobo);

export const within = (totals: readonly Total[], period: string): Total[] =>
  totals.filter((total) => total.period.startsWith(period));

function seriesOf<T>(
  covered: Covered,
  totals: readonly Total[],
  read: (totals: Total[]) => T,
): (Point & T)[] {
  return pointsOver(covered, totals).map((period) => ({ period, ...read(within(totals, period)) }));
}

export function resultOf(totals: readonly Total[]): Result {
  const revenueKobo = figureOf(totals, 'revenue');
  const costOfGoodsKobo = figureOf(totals, 'costOfGoods');
  const expensesKobo = sumOfLines(linesOf(totals, 'expense'));
  return {
    revenueKobo,
    costOfGoodsKobo,
    expensesKobo,
    profitKobo: revenueKobo - costOfGoodsKobo - expensesKobo,
  };
}

export function profitAndLossOf(covered: Covered, totals: readonly Total[]): ProfitAndLoss {
  const result = resultOf(totals);
  return {
    ...covered,
    ...result,
    grossProfitKobo: result.revenueKobo - result.costOfGoodsKobo,
    expenses: linesOf(totals, 'expense'),
    series: seriesOf(covered, totals, resultOf),
  };
}

/** `totals` are from the start of the books. */
export function balanceSheetOf(covered: Covered, totals: readonly Total[]): BalanceSheet {
  const assets = linesOf(totals, 'asset');
  const liabilities = linesOf(totals, 'liability');
  const equity = linesOf(totals, 'equity');
  const profitToDateKobo = resultOf(totals).profitKobo;
  return {
    ...{ ...covered, assets, liabilities, equity, profitToDateKobo },
    assetsKobo: sumOfLines(assets),
    liabilitiesKobo: sumOfLines(liabilities),
    equityKobo: sumOfLines(equity) + profitToDateKobo,
  };
}

function marginOf(totals: readonly (Sum & { grams?: number })[]): Margin {
  const revenueKobo = figureOf(totals, 'revenue');
  const costKobo = figureOf(totals, 'costOfGoods');
  const weightGrams = 0 - sumOf(totals, ({ account, grams = 0 }) => (account === 'revenue' ? grams : 0));
  return { weightGrams, revenueKobo, costKobo, marginKobo: revenueKobo - costKobo };
}

/** The rows add up to the profit and loss, since whatever names no material gets a row of its own. */
export function marginsOf(
  covered: Covered,
  totals: readonly Total[],
  ofMaterials: readonly MaterialTotal[],
): Margins {
  const oldestFirst = [...ofMaterials].sort((a, b) => a.period.localeCompare(b.period));
  const products = new Map(oldestFirst.map(({ product }) => [product.id, product]));
  const rows = [...products.values()]
    .map((product) => ({
      product,
      ...marginOf(ofMaterials.filter((each) => each.product.id === product.id)),
    }))
    .sort((a, b) => b.marginKobo - a.marginKobo);
  const rest = marginOf([...totals, ...ofMaterials.map(({ account, kobo }) => ({ account, kobo: -kobo }))]);
  return {
    ...covered,
    rows: rest.revenueKobo === 0 && rest.costKobo === 0 ? rows : [...rows, { product: null, ...rest }],
    total: { ...marginOf(totals), weightGrams: sumOf(rows, (row) => row.weightGrams) },
  };
}

function vatBy(totals: readonly Total[], kinds: readonly string[]): number {
  const ofKinds = totals.filter(({ kind }) => kinds.includes(kind));
  return figureOf(ofKinds, 'vat');
}

/** `toDate` are the totals from the start of the books to the report's last day. */
export function vatReportOf(covered: Covered, totals: readonly Total[], toDate: readonly Total[]): VatReport {
  const closingKobo = figureOf(toDate, 'vat');
  return {
    ...covered,
    openingKobo: closingKobo - figureOf(totals, 'vat'),
    chargedKobo: vatBy(totals, vatKinds.charged),
    creditedKobo: 0 - vatBy(totals, vatKinds.credited),
    remittedKobo: 0 - vatBy(totals, vatKinds.remitted),
    closingKobo,
    netSalesKobo: figureOf(totals, 'revenue'),
    taxWithheldKobo: figureOf(totals, 'taxWithheld'),
    series: seriesOf(covered, totals, (some) => ({
      kobo: vatBy(some, [...vatKinds.charged, ...vatKinds.credited]),
    })),
  };
}
