import { refuse } from '@tunlo/contracts/catalogue/refusals';
import { phrase } from '@tunlo/units/phrase';
import { cleanText } from '@tunlo/units/text';
import { CsvError, parse } from 'csv-parse/sync';
import { type Columns, readColumns } from './columns.ts';
import { refuseRow } from './problem.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const MAX_ROWS = 5000;
const LONGEST_ROW = 20_000;
/** The header is looked for in this much text, which leaves room for any title. */
const HEAD_LENGTH = 20_000;
const BLANK = /[\s,;|]/;

export type Row = { row: number; cells: string[] };
export type Table = { delimiter: string; headings: string[]; columns: Columns; rows: Row[] };

/** Spreadsheets save every row that was ever touched, up to a million empty ones. */
function withoutBlankTail(text: string): string {
  let end = text.length;
  while (end > 0 && BLANK.test(text.charAt(end - 1))) end -= 1;
  const lineEnd = text.slice(end).search(/[\r\n]/);
  return lineEnd < 0 ? text : text.slice(0, end + lineEnd);
}

function splitRows(text: string, delimiter: string, { lenient }: { lenient: boolean }): Row[] {
  const records: string[][] = parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    skip_records_with_error: lenient,
    max_record_size: LONGEST_ROW,
    to: MAX_ROWS + 1,
  });
  return records.map((cells: string[], index: number): Row => ({ row: index + 1, cells: cells.map(unwrap) }));
}

/** Takes off quotation marks that spaces hid from the parser, and the ways a spreadsheet marks a cell as text. */
function unwrap(cell: string): string {
  return cleanText(cleanText(cell).replace(/^=?"(.*)"$|^'(.*)$/, '$1$2'));
}

function splitAllRows(text: string, delimiter: string): Row[] {
  try {
    return splitRows(text, delimiter, { lenient: false });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw refuseRow({ row: Number(error.records) + 1, cause: phrase('catalogue.row.openQuote') });
  }
}

/** The delimiter is whichever one makes a header of some row, so commas in titles and prices cannot mislead. */
function findHeader(text: string): Omit<Table, 'rows'> & { row: number } {
  for (const delimiter of DELIMITERS) {
    for (const { row, cells } of splitRows(text.slice(0, HEAD_LENGTH), delimiter, { lenient: true })) {
      const columns = readColumns(cells, row);
      if (columns) return { delimiter, headings: cells, columns, row };
    }
  }
  throw refuse('noHeader');
}

/** The rows under the header that hold anything. A header that is repeated further down is left out. */
export function readTable(text: string): Table {
  const { row: headerRow, ...header } = findHeader(text);
  const all = splitAllRows(withoutBlankTail(text), header.delimiter);
  if (all.length > MAX_ROWS) throw refuse('tooManyRows', { max: MAX_ROWS });
  const headerText = header.headings.join();
  const rows = all
    .slice(headerRow)
    .filter(({ cells }: Row): boolean => cells.some(Boolean) && cells.join() !== headerText);
  return { ...header, rows };
}
