import type { PriceListProblem } from '@tunlo/contracts/catalogue/price-list';
import { refuse } from '@tunlo/contracts/catalogue/refusals';
import { Refusal } from '@tunlo/contracts/refusal';

/** Refuses a whole file for the sake of one row. The cause is given as a problem of the field `file`. */
export function refuseRow({ row, cause }: PriceListProblem): Refusal {
  const { kind, reason } = refuse('rowProblem', { row });
  return new Refusal({ kind, reason, fields: { file: [reason, cause] } });
}
