import type { Journal, Line, Sale } from '../journal.ts';
import { totalKoboOf } from '../journal.ts';
import { differs, indexBy } from './compare.ts';
import type { BinReading, Evidence, Finding } from './evidence.ts';

function inWords(lines: readonly Line[]): string[] {
  return lines.map((line) => `${line.weightGrams} g of ${line.productId} at ${line.koboPerKg}`).toSorted();
}

function asMade(sale: Sale): unknown[] {
  const method = sale.cash ? 'cash' : 'transfer';
  return ['received', sale.number, sale.agentId, method, totalKoboOf(sale), inWords(sale.lines)];
}

function asFound({ status, sale, submission, totalKobo, lines }: BinReading): unknown[] {
  return [status, sale?.number, submission?.agentId, sale?.payment.method, totalKobo, inWords(lines)];
}

/** Each is there as it was made, and nothing is there that no one made. */
export function actionsAreThere({ sales, loads, errands }: Journal, evidence: Evidence): Finding {
  const binsWith = indexBy(evidence.bins, ({ id }) => id);
  const made = new Set(sales.map(({ binId }) => binId));
  return {
    checked: `${sales.length} sales, ${loads.length} loads, ${errands.length} other actions`,
    violations: [
      ...sales.flatMap((sale) =>
        differs(`bin ${sale.binId}`, binsWith(sale.binId).map(asFound), [asMade(sale)]),
      ),
      ...evidence.bins
        .filter(({ id }) => !made.has(id))
        .map(({ id, status, lines }) => `bin ${id} is ${status}, and no one sold it: ${inWords(lines)}`),
      ...errands.filter((what) => !evidence.errands.includes(what)).map((what) => `${what} is missing`),
    ],
  };
}

export function answersWereTrue({ surprises, retries, retaps }: Journal): Finding {
  return { checked: `${retries} retries, ${retaps} taps again`, violations: surprises };
}
