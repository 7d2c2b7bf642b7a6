import { refuse } from '@tunlo/contracts/catalogue/refusals';
import { phrase } from '@tunlo/units/phrase';
import { CsvError, parse } from 'csv-parse/sync';
import { namesColumns } from './headings.ts';
import { refuseRow } from './problem.ts';
import { MAX_ROWS, type Row, rowsOf, type Sheet } from './sheet.ts';

const DELIMITERS = [',', ';', '\t', '|'];
const LONGEST_ROW = 20_000;
/** The header is looked for in this much text, which leaves room for any title. */
const HEAD_LENGTH = 20_000;
const BLANK = /[\s,;|]/;

/** Spreadsheets save every row that was ever touched, up to a million empty ones. */
function withoutBlankTail(text: string): string {
  let end = text.length;
  while (end > 0 && BLANK.test(text.charAt(end - 1))) end -= 1;
  const lineEnd = text.slice(end).search(/[\r\n]/);
  return lineEnd < 0 ? text : text.slice(0, end + lineEnd);
}

function split(text: string, delimiter: string, { lenient }: { lenient: boolean }): string[][] {
  return parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    skip_records_with_error: lenient,
    max_record_size: LONGEST_ROW,
    to: MAX_ROWS + 1,
  });
}

function refuseOpenQuote(row: number): never {
  throw refuseRow({ row, cause: phrase('catalogue.row.openQuote') });
}

function splitAll(text: string, delimiter: string): string[][] {
  try {
    return split(text, delimiter, { lenient: false });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return refuseOpenQuote(Number(error.records) + 1);
  }
}

/** Two stray quotation marks, such as ditto marks, make one cell of all the rows between them. */
function hidesRows(cell: string, delimiter: string): boolean {
  const [, ...laterLines] = cell.split(/[\r\n]/);
  const nameThenPrice = new RegExp(`[^\\d][${delimiter}] ?(₦|NGN|N|#)? ?\\d`);
  return laterLines.some((line: string): boolean => nameThenPrice.test(line));
}

/** The delimiter is whichever one makes a header of some row, so commas in titles and prices cannot mislead. */
export function readCsv(text: string): Sheet {
  const head = text.slice(0, HEAD_LENGTH);
  const delimiter = DELIMITERS.find((candidate: string): boolean =>
    rowsOf(split(head, candidate, { lenient: true })).some(({ cells }: Row): boolean => namesColumns(cells)),
  );
  if (delimiter === undefined) throw refuse('noHeader');
  const records = splitAll(withoutBlankTail(text), delimiter);
  if (records.length > MAX_ROWS) throw refuse('tooManyRows', { max: MAX_ROWS });
  const rows = rowsOf(records);
  const header = rows.find(({ cells }: Row): boolean => namesColumns(cells));
  const hiding = rows.find(
    ({ row }: Row): boolean =>
      row > (header?.row ?? 0) && (records[row - 1] ?? []).some((cell) => hidesRows(cell, delimiter)),
  );
  if (hiding) refuseOpenQuote(hiding.row);
  return { commaSeparated: delimiter === ',', rows };
}
