import type { PriceListProblem } from '@tunlo/contracts/catalogue/price-list';
import { refuse } from '@tunlo/contracts/catalogue/refusals';
import { type Columns, chooseColumns } from './columns.ts';
import { type Heading, headingsOf, namesColumns, OWN_RATE_ROLES, PRICE_ROLES, withRole } from './headings.ts';
import { refuseRow } from './problem.ts';
import { cellAt, holdsSomething, type Row, type Sheet } from './sheet.ts';

/** A header and the rows under it. A sheet may have several, one below or beside another. */
export type Table = {
  headerRow: number;
  /** How many of the sheet's columns are to its left. */
  offset: number;
  commaSeparated: boolean;
  headings: Heading[];
  columns: Columns;
  rows: Row[];
};

/** `titles` are the rows that are in no table. */
export type Layout = { sheet: Sheet; titles: Row[]; tables: Table[] };

type Section = { header: Row; rows: Row[] };

const isNumber = (cell: string): boolean => /^\D{0,4}[1-9][\d.,]*$/.test(cell);

function sectionsOf(rows: readonly Row[]): { titles: Row[]; sections: Section[] } {
  const titles: Row[] = [];
  const sections: Section[] = [];
  for (const row of rows) {
    const current = sections.at(-1);
    // `Scrap,450,good price` has the words of a header.
    const isPriced = current !== undefined && row.cells.some(isNumber);
    if (!isPriced && namesColumns(row.cells)) sections.push({ header: row, rows: [] });
    else (current?.rows ?? titles).push(row);
  }
  return { titles, sections };
}

/** Joins a second row of headings, such as `Old` and `New` under `Price`, to the first. */
function withWholeHeader(section: Section): Section {
  const [second, ...rows] = section.rows;
  if (!second || second.cells.some(isNumber)) return section;
  const headings = headingsOf(section.header.cells);
  const isFilled = ({ index }: Heading): boolean => cellAt(second, index) !== '';
  if (
    withRole(headings, 'name', 'description').some(isFilled) ||
    !withRole(headings, ...PRICE_ROLES, ...OWN_RATE_ROLES).some(isFilled)
  )
    return section;
  const cells = Array.from(
    { length: Math.max(headings.length, second.cells.length) },
    (_, index: number): string => `${cellAt(section.header, index)} ${cellAt(second, index)}`.trim(),
  );
  return namesColumns(cells) ? { header: { ...section.header, cells }, rows } : section;
}

/** Where each of the tables that stand side by side begins: wherever the first heading comes again. */
function offsetsOf({ cells }: Row): number[] {
  const headings = headingsOf(cells);
  const [first, ...others] = headings.filter(({ words }: Heading): boolean => words !== '');
  const repeats = others.filter(({ words }: Heading): boolean => words === first?.words);
  const offsets = [0, ...repeats.map(({ index }: Heading): number => index)];
  const eachIsWhole = offsets.every((offset, at) => namesColumns(cells.slice(offset, offsets[at + 1])));
  return eachIsWhole ? offsets : [0];
}

function tablesOf(section: Section, sheet: Sheet, named: Pick<PriceListProblem, 'sheet'>): Table[] {
  const { header, rows: wholeRows } = withWholeHeader(section);
  return offsetsOf(header).map((offset: number, at: number, offsets: number[]): Table => {
    const cut = ({ row, cells }: Row): Row => ({ row, cells: cells.slice(offset, offsets[at + 1]) });
    const headings = headingsOf(cut(header).cells);
    const rows = wholeRows.map(cut).filter(holdsSomething);
    const columns = chooseColumns(headings, rows);
    if (!columns.ok) throw refuseRow({ ...named, row: header.row, cause: columns.problem });
    const { commaSeparated } = sheet;
    return { headerRow: header.row, offset, commaSeparated, headings, columns: columns.value, rows };
  });
}

/** A sheet's name is worth saying only where there are others. */
export function nameAmong(sheets: readonly Sheet[], { name }: Sheet): Pick<PriceListProblem, 'sheet'> {
  return sheets.length > 1 ? { sheet: name } : {};
}

export function findTables(sheets: readonly Sheet[]): Layout[] {
  const layouts = sheets.map((sheet: Sheet): Layout => {
    const { titles, sections } = sectionsOf(sheet.rows);
    const bare = sections.filter(({ rows }: Section): boolean => rows.length === 0);
    const tables = sections
      .filter(({ rows }: Section): boolean => rows.length > 0)
      .flatMap((section: Section): Table[] => tablesOf(section, sheet, nameAmong(sheets, sheet)));
    return { sheet, titles: [...titles, ...bare.map(({ header }: Section): Row => header)], tables };
  });
  if (layouts.some(({ tables }: Layout): boolean => tables.length > 0)) return layouts;
  const hasHeader = sheets.some(({ rows }) => rows.some(({ cells }: Row): boolean => namesColumns(cells)));
  throw refuse(hasHeader ? 'noPrices' : 'noHeader');
}
