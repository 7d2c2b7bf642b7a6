import { expect, test } from 'vitest';
import { invoicedExactlyOnce, stockAddsUp } from './depot.ts';
import { soundRun } from './judge.fixtures.ts';

/** Of the 10.001 kg that came, a count lost 1 g, and 4 kg were sold on at ₦400 with VAT and half paid. */
function tradingRun() {
  const { journal, evidence } = soundRun();
  const line = { productId: 'pet', weightGrams: 4000, koboPerKg: 400_00 };
  const made = { invoiceNumber: 2, line, vatBasisPoints: 750, paidKobo: 800_00 };
  const invoice = {
    invoiceNumber: 2,
    isOurs: true,
    lines: [{ ...line }],
    paidKobo: 800_00,
    outstandingKobo: 920_00,
  };
  const sample = { invoiceNumber: 1, isOurs: false, lines: [], paidKobo: 5, outstandingKobo: 0 };
  const held = { productId: 'pet', weightGrams: 6000 };
  journal.depot = { binIds: ['bin'], counts: [{ productId: 'pet', weightGrams: -1 }], dispatches: [made] };
  evidence.depot = { ...evidence.depot, invoices: [sample, invoice], stock: [held] };
  evidence.balancesKobo.owedByBuyers = 920_00;
  return { journal, evidence, made, invoice, held, invoices: evidence.depot.invoices };
}
type Run = ReturnType<typeof tradingRun>;

const violationsOf = ({ journal, evidence }: Run) =>
  [stockAddsUp, invoicedExactlyOnce].flatMap((check) => check(journal, evidence).violations);

test('sound trade breaks nothing', () => {
  expect(violationsOf(tradingRun())).toEqual([]);
});

test.each<[string, string, (run: Run) => unknown]>([
  ['a dispatch of more than came', 'oversold by 1 g', ({ made }) => (made.line.weightGrams = 10_001)],
  ['a count booked twice', 'grams of pet', ({ held }) => held.weightGrams--],
  ['a lost receipt', 'grams of pet', ({ evidence }) => evidence.depot.stock.pop()],
  ['stock that the ledger lacks', 'kobo of stock', ({ evidence }) => evidence.balancesKobo.goodsReceived--],
  ['a gap in the numbers', 'invoices numbered 1', ({ invoices }) => invoices.shift()],
  ['a number used twice', 'invoices numbered 2', ({ invoices, invoice }) => invoices.push(invoice)],
  ['a lost dispatch', 'invoice 2:', ({ invoices }) => invoices.pop()],
  [
    'two dispatches given one invoice',
    'invoice 2:',
    ({ journal, made }) => journal.depot.dispatches.push(made),
  ],
  [
    'a dispatch made twice',
    'invoice 3 is',
    ({ invoices, invoice }) => invoices.push({ ...invoice, invoiceNumber: 3 }),
  ],
  ['a payment booked twice', 'invoice 2:', ({ invoice }) => (invoice.paidKobo *= 2)],
  ['an invoice one kobo out', 'invoice 2:', ({ invoice }) => invoice.outstandingKobo++],
  [
    'a debt that the ledger lacks',
    'kobo owed by buyers',
    ({ evidence }) => evidence.balancesKobo.owedByBuyers--,
  ],
])('%s is caught', (_name, violation, spoil) => {
  const run = tradingRun();
  spoil(run);
  expect(violationsOf(run)).toContainEqual(expect.stringContaining(violation));
});
