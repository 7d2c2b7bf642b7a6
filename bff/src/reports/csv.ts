import { stringify } from 'csv-stringify/sync';
import { type ReadPage, textPages } from './text-pages.ts';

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
  read: ReadPage<Row>;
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

export function csvPages<Row>({ columns, read }: Table<Row>): AsyncGenerator<string, void> {
  const head = BYTE_ORDER_MARK + csvLines([columns.map(({ header }) => header)]);
  const cellsOf = (row: Row): string[] => columns.map((column) => cellOf(column, row));
  return textPages(head, read, (rows) => csvLines(rows.map(cellsOf)));
}
