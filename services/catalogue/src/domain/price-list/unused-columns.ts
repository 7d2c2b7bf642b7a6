import { type Phrase, phrase } from '@tunlo/units/phrase';
import { quote } from './problem.ts';
import { cellAt, type Row } from './sheet.ts';
import type { Table } from './table.ts';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

/** As a spreadsheet names it: A, B, and after Z, AA. */
function letterOf(index: number): string {
  const before = Math.floor(index / LETTERS.length);
  return (before > 0 ? letterOf(before - 1) : '') + LETTERS.charAt(index % LETTERS.length);
}

/** The columns that hold something and are not read. One with no heading is known by its first cell. */
export function unusedColumns({ headings, columns, rows, offset }: Table): Phrase[] {
  const { name, price, category, units, state, own } = columns;
  const used = [name, price, category, state, ...own, ...units].map(
    (heading): number | undefined => heading?.index,
  );
  const width = Math.max(0, ...rows.map(({ cells }: Row): number => cells.length));
  return Array.from({ length: width }, (_, index: number): Phrase[] => {
    const filled = used.includes(index)
      ? undefined
      : rows.find((row: Row): boolean => cellAt(row, index) !== '');
    if (!filled) return [];
    const text = quote(headings[index]?.text || cellAt(filled, index));
    return [phrase('catalogue.unused.column', { letter: letterOf(offset + index), text })];
  }).flat();
}
