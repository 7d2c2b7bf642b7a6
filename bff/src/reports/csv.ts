import type { Page } from '@tunlo/contracts/page';
import { stringify } from 'csv-stringify/sync';

/** Without it Excel reads UTF-8 as Windows-1252, and garbles Ọláyẹmí. */
const BYTE_ORDER_MARK = '\ufeff';

export type Column<Row> = {
  header: string;
  cell: (row: Row) => string;
  /** A spreadsheet would read these cells as numbers, and drop their leading zeros. */
  digits?: boolean;
  /** These cells are numbers of ours, so a leading minus begins no formula. */
  signed?: boolean;
};

export type Table<Row> = {
  columns: Column<Row>[];
  read: (cursor: string | null) => Promise<Page<Row>>;
};

/** The characters that begin a formula, in their full-width forms too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;

function cellOf<Row>({ cell, digits, signed }: Column<Row>, row: Row): string {
  const text = cell(row);
  if (digits && /^\d+$/.test(text)) return `="${text}"`;
  return !signed && FORMULA.test(text) ? `'${text}` : text;
}

export function csvLines(records: string[][]): string {
  // Where Excel's separator is the semicolon, one in a name would otherwise begin a cell of its own.
  return stringify(records, { record_delimiter: 'windows', quoted_match: /[;\t\r\n]/ });
}

/** A CSV file, a page at a time. The header comes with the first page, so a refusal comes before any of it. */
export async function* csvPages<Row>({ columns, read }: Table<Row>): AsyncGenerator<string, void> {
  const linesOf = ({ items }: Page<Row>): string =>
    csvLines(items.map((row: Row): string[] => columns.map((column) => cellOf(column, row))));
  let page = await read(null);
  yield BYTE_ORDER_MARK + csvLines([columns.map(({ header }) => header)]) + linesOf(page);
  while (page.nextCursor !== null) {
    page = await read(page.nextCursor);
    yield linesOf(page);
  }
}
