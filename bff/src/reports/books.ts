import type { Days } from '@tunlo/contracts/days';
import type { Covered, Line, Margins } from '@tunlo/contracts/settlement/accounting';
import { plainNaira } from '@tunlo/units/money';
import { plainKg } from '@tunlo/units/weight';
import books from '@tunlo/words/locales/en/screens/books.json' with { type: 'json' };
import type { Services } from '../services.ts';
import type { Column, Table } from './csv.ts';
import type { Connect } from './tables.ts';

type Row = { name: string; account?: string; kobo: number };
type Statement<Item> = Covered & { rows: Item[] };

const sum = <Item>(header: string, koboOf: (item: Item) => number): Column<Item> => ({
  header: `${header} (NGN)`,
  cell: (item: Item): string => plainNaira(koboOf(item)),
  signed: true,
});

const lineColumns: Column<Row>[] = [
  { header: 'Line', cell: ({ name }) => name },
  sum('Amount', ({ kobo }) => kobo),
  { header: 'Account', cell: ({ account = '' }) => account },
];

const rowOf = ({ account, kobo }: Line): Row => ({ name: books.accounts[account], account, kobo });
const totalRow = (name: keyof typeof books.lines, kobo: number): Row => ({ name: books.lines[name], kobo });

/** Every row says what it covers, so that several files can be pasted into one sheet. */
function statementTable<Item>(
  connect: Connect,
  columns: Column<Item>[],
  read: (settlement: Services['settlement']) => Promise<Statement<Item>>,
): Table<Covered & Item> {
  return {
    columns: [
      ...columns,
      { header: 'From', cell: ({ from }) => from ?? '' },
      { header: 'To', cell: ({ to }) => to },
    ],
    async read() {
      const { rows, from, to, isClosed } = await read((await connect()).settlement);
      return { items: rows.map((row: Item) => ({ ...row, from, to, isClosed })), nextCursor: null };
    },
  };
}

export function profitAndLossTable(connect: Connect, days: Days): Table<Covered & Row> {
  return statementTable(connect, lineColumns, async (settlement) => {
    const report = await settlement.profitAndLoss(days);
    const rows = [
      rowOf({ account: 'revenue', kobo: report.revenueKobo }),
      rowOf({ account: 'costOfGoods', kobo: report.costOfGoodsKobo }),
      totalRow('grossProfit', report.grossProfitKobo),
      ...report.expenses.map(rowOf),
      totalRow('expenses', report.expensesKobo),
      totalRow('profit', report.profitKobo),
    ];
    return { ...report, rows };
  });
}

export function balanceSheetTable(connect: Connect, { to }: Days): Table<Covered & Row> {
  return statementTable(connect, lineColumns, async (settlement) => {
    const sheet = await settlement.balanceSheet({ to });
    const rows = [
      ...sheet.assets.map(rowOf),
      totalRow('assets', sheet.assetsKobo),
      ...sheet.liabilities.map(rowOf),
      totalRow('liabilities', sheet.liabilitiesKobo),
      ...sheet.equity.map(rowOf),
      totalRow('profitToDate', sheet.profitToDateKobo),
      totalRow('equity', sheet.equityKobo),
    ];
    return { ...sheet, rows };
  });
}

export function vatTable(connect: Connect, days: Days): Table<Covered & Row> {
  return statementTable(connect, lineColumns.slice(0, 2), async (settlement) => {
    const report = await settlement.vatReport(days);
    const rows = [
      totalRow('vatOpening', report.openingKobo),
      totalRow('vatCharged', report.chargedKobo),
      totalRow('vatCredited', report.creditedKobo),
      totalRow('vatRemitted', report.remittedKobo),
      totalRow('vatClosing', report.closingKobo),
      totalRow('netSales', report.netSalesKobo),
      totalRow('taxWithheld', report.taxWithheldKobo),
    ];
    return { ...report, rows };
  });
}

type MarginRow = Margins['rows'][number];

const marginColumns: Column<MarginRow>[] = [
  { header: 'Material', cell: ({ product }) => product?.name ?? books.margins.noMaterial },
  { header: 'Sold (kg)', cell: ({ weightGrams }) => plainKg(weightGrams) },
  sum('Revenue', ({ revenueKobo }) => revenueKobo),
  sum('Cost of goods', ({ costKobo }) => costKobo),
  sum('Margin', ({ marginKobo }) => marginKobo),
  { header: 'Product id', cell: ({ product }) => product?.id ?? '' },
];

export function marginsTable(connect: Connect, days: Days): Table<Covered & MarginRow> {
  return statementTable(connect, marginColumns, (settlement) => settlement.margins(days));
}
