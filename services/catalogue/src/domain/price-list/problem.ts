import type { PriceListProblem } from '@tunlo/contracts/catalogue/price-list';
import { refuse } from '@tunlo/contracts/catalogue/refusals';
import { Refusal } from '@tunlo/contracts/refusal';

const LONGEST_QUOTE = 80;

/** As much of a cell as a message repeats. */
export function quote(cell: string): string {
  return cell.length > LONGEST_QUOTE ? `${cell.slice(0, LONGEST_QUOTE)}…` : cell;
}

/** Refuses a whole file for the sake of one row. The cause is given as a problem of the field `file`. */
export function refuseRow({ row, sheet, cause }: PriceListProblem): Refusal {
  const { kind, reason } = sheet ? refuse('sheetProblem', { row, sheet }) : refuse('rowProblem', { row });
  return new Refusal({ kind, reason, fields: { file: [reason, cause] } });
}
