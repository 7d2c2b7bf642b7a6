import { moneyStates, SALE_KOBO, wordsOf } from '@tunlo/contracts/cart/money.fixtures';
import type { BinSummary } from '@tunlo/contracts/cart/views';
import { plainNaira } from '@tunlo/units/money';
import { describe, expect, test } from 'vitest';
import { binShape } from '../rest/resources/bin-shapes.ts';
import type { Services } from '../services.ts';
import type { Table } from './csv.ts';
import { statementTable } from './statement.ts';
import { salesTable } from './tables.ts';

async function rowsOf<Row>({ columns, read }: Table<Row>) {
  const { items } = await read(null);
  return items.map((row) => Object.fromEntries(columns.map(({ header, cell }) => [header, cell(row)])));
}

describe.each(moneyStates)("a seller's money: $name", (state) => {
  const { money, countedKobo } = state;
  const method = state.cash ? 'cash' : 'transfer';
  const sale = {
    binId: 'bin',
    number: 'K7M2-9QXD',
    soldAt: '2027-01-04T09:00:00.000Z',
    seller: { kind: 'walkIn' },
    agentId: 'agent',
    place: { state: 'Lagos', lga: 'Ikeja' },
    lines: [],
    weightGrams: 2000,
    totalKobo: SALE_KOBO,
    profitKobo: 40_00,
    payment: { method },
  };
  const profit = { kind: 'profit', paidKobo: 10_00, owedKobo: 5_00, withheldKobo: 25_00 };
  const awards = [
    { to: 'seller', paidKobo: 7_00, owedKobo: 0 },
    { to: 'seller', paidKobo: 1_00, owedKobo: 2_00 },
    { to: 'agent', paidKobo: 3_00, owedKobo: 4_00 },
  ];
  const charges = [{ chargedKobo: 6_00, owedKobo: 5_00 }];
  const pageOf = (row: object) => async () => ({ items: [row], nextCursor: null });
  const connect = async (seller = money) =>
    ({
      auth: { getPeople: async () => [] },
      cart: {
        statement: pageOf({ ...sale, method, money }),
        moneyOfSales: async () => ({ bin: { seller, dues: [profit], awards, charges } }),
      },
      settlement: { salesReport: pageOf(sale) },
    }) as unknown as Services;

  test('over REST', () => {
    const bin = {
      ...sale,
      status: state.voided ? 'voided' : 'sold',
      sale: { ...sale, money: { seller: money, awards } },
    };
    expect(binShape(bin as unknown as BinSummary, 'en')).toMatchObject({
      voided: state.voided !== undefined,
      paid_amount: plainNaira(money.paidKobo),
      payment_status: money.status,
    });
  });

  test('in the statement', async () => {
    const rows = await rowsOf(statementTable(connect, {}, 'en'));
    const label = countedKobo === 0 ? 'Cancelled, not counted' : state.label;
    expect(rows[0]?.Status).toBe(state.notes && !state.cash ? `${label}. ${wordsOf(state)}` : label);
    const [paidKobo, owedKobo] = countedKobo === 0 ? [0, 0] : [money.paidKobo, money.owedKobo];
    expect(rows.map((row) => row['Amount (NGN)'])).toEqual(
      [countedKobo || SALE_KOBO, paidKobo, owedKobo, countedKobo].map((kobo) => plainNaira(kobo)),
    );
  });

  test('in the sales report', async () => {
    expect(await rowsOf(salesTable(connect, {}))).toMatchObject([
      {
        'Payment status': money.status,
        'Paid to seller (NGN)': plainNaira(money.paidKobo),
        'Owed to seller (NGN)': plainNaira(money.owedKobo),
        'Withheld from seller (NGN)': plainNaira(money.withheldKobo),
        'Agent profit (NGN)': '40.00',
        'Profit earned (NGN)': '15.00',
        'Profit paid (NGN)': '10.00',
        'Profit withheld (NGN)': '25.00',
        'Awards paid to seller (NGN)': '8.00',
        'Awards owed to seller (NGN)': '2.00',
        'Awards paid to agent (NGN)': '3.00',
        'Awards owed to agent (NGN)': '4.00',
        'Charged to agent (NGN)': '6.00',
        'Charges owed by agent (NGN)': '5.00',
        'Cash missing (NGN)': '0.00',
      },
    ]);
  });

  if (state.cash)
    test('in the sales report, without the cash that never came', async () => {
      const table = salesTable(() => connect({ ...money, missingKobo: 1000_00 }), {});
      expect(await rowsOf(table)).toMatchObject([
        { 'Paid to seller (NGN)': '8000.00', 'Cash missing (NGN)': '1000.00' },
      ]);
    });
});
