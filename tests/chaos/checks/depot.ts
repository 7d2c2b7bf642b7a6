import type { StockItem } from '@tunlo/contracts/settlement/stock';
import { sumOf } from '@tunlo/units/money';
import { type Dispatch, invoicedKobo, type Journal } from '../journal.ts';
import { differs, indexBy } from './compare.ts';
import type { Evidence, Finding, InvoiceReading } from './evidence.ts';

function gramsOf(items: readonly StockItem[], productId: string): number {
  return sumOf(items, (item) => (item.productId === productId ? item.weightGrams : 0));
}

/** The depot has what came, less what left, which was never more. All stock is worth what the ledger says. */
export function stockAddsUp({ sales, depot }: Journal, evidence: Evidence): Finding {
  const { stock, allDepots } = evidence.depot;
  const received = new Set(depot.binIds);
  const came = [...sales.flatMap(({ binId, lines }) => (received.has(binId) ? lines : [])), ...depot.counts];
  const left = depot.dispatches.map(({ line }) => line);
  const productIds = new Set([...came, ...left, ...stock].map(({ productId }) => productId));

  function checkMaterial(productId: string): string[] {
    const grams = gramsOf(came, productId) - gramsOf(left, productId);
    if (grams < 0) return [`${productId} is oversold by ${-grams} g`];
    return differs(`grams of ${productId}`, gramsOf(stock, productId), grams);
  }

  const valueKobo = sumOf(allDepots, (each) => each.valueKobo);
  return {
    checked: `${productIds.size} materials, ${depot.counts.length} counts`,
    violations: [
      ...[...productIds].flatMap(checkMaterial),
      ...differs('kobo of stock in the ledger', evidence.balancesKobo.goodsReceived, valueKobo),
    ],
  };
}

function asMade(dispatch: Dispatch): unknown[] {
  const { productId, weightGrams, koboPerKg } = dispatch.line;
  return [
    [[productId, weightGrams, koboPerKg]],
    dispatch.paidKobo,
    invoicedKobo(dispatch) - dispatch.paidKobo,
  ];
}

function asFound({ lines, paidKobo, outstandingKobo }: InvoiceReading): unknown[] {
  return [lines.map((line) => [line.productId, line.weightGrams, line.koboPerKg]), paidKobo, outstandingKobo];
}

/** The sample's invoices share the numbering and the ledger, and are no part of the rest. */
export function invoicedExactlyOnce({ depot }: Journal, evidence: Evidence): Finding {
  const { invoices } = evidence.depot;
  const numbered = indexBy(invoices, ({ invoiceNumber }) => invoiceNumber);
  const made = indexBy(depot.dispatches, ({ invoiceNumber }) => invoiceNumber);
  const owedKobo = sumOf(invoices, ({ outstandingKobo }) => outstandingKobo);
  return {
    checked: `${depot.dispatches.length} dispatches`,
    violations: [
      ...invoices.flatMap((_, index) =>
        differs(`invoices numbered ${index + 1}`, numbered(index + 1).length, 1),
      ),
      ...depot.dispatches.flatMap(({ invoiceNumber: number }) =>
        differs(`invoice ${number}`, numbered(number).map(asFound), made(number).map(asMade)),
      ),
      ...invoices
        .filter(({ isOurs, invoiceNumber }) => isOurs && made(invoiceNumber).length === 0)
        .map(({ invoiceNumber }) => `invoice ${invoiceNumber} is for a dispatch that no one was told of`),
      ...differs('kobo owed by buyers in the ledger', evidence.balancesKobo.owedByBuyers, owedKobo),
    ],
  };
}
