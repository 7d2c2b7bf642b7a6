import { cleanText } from '@tunlo/units/text';

export const MAX_ROWS = 5000;

export type Row = { row: number; cells: string[] };

/** A CSV file, or one sheet of a workbook. Only rows that hold something are kept. */
export type Sheet = { name?: string; commaSeparated: boolean; rows: Row[] };

/** Takes off quotation marks that spaces hid from the parser, and the ways a spreadsheet marks a cell as text. */
function unwrap(cell: string): string {
  return cleanText(cleanText(cell).replace(/^=?"(.*)"$|^'(.+)$/, '$1$2'));
}

export function holdsSomething({ cells }: Row): boolean {
  return cells.some(Boolean);
}

export function rowsOf(records: readonly string[][]): Row[] {
  return records
    .map((cells: string[], index: number): Row => ({ row: index + 1, cells: cells.map(unwrap) }))
    .filter(holdsSomething);
}

export function cellAt({ cells }: Row, column: number | undefined): string {
  return column === undefined ? '' : (cells[column] ?? '');
}
