import { refuse } from '@tunlo/contracts/catalogue/refusals';
import { sumOf } from '@tunlo/units/money';
import { unzipSync } from 'fflate';
import readExcelFile from 'read-excel-file/universal';
import { readCsv } from './csv.ts';
import { decodeText } from './decode.ts';
import { MAX_ROWS, rowsOf, type Sheet } from './sheet.ts';

/** Zip, which .xlsx and .ods files are, and the container of the older .xls. */
const WORKBOOK_SIGNATURES = ['504b0304', 'd0cf11e0'];

const MAX_UNZIPPED_MB = 20;

function textOf(cell: unknown): string {
  return cell instanceof Date ? (cell.toJSON() ?? '?').slice(0, 10) : String(cell ?? '');
}

function refuseUnreadable(cause: unknown): never {
  throw Object.assign(refuse('workbook'), { cause });
}

/** From the zip's directory, with nothing unzipped: a small file can hold more than memory does. */
async function unzippedBytes(bytes: Buffer): Promise<number> {
  let total = 0;
  unzipSync(bytes, {
    filter({ originalSize }): boolean {
      total += originalSize;
      return false;
    },
  });
  return total;
}

async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  if ((await unzippedBytes(bytes).catch(refuseUnreadable)) > MAX_UNZIPPED_MB * 2 ** 20)
    throw refuse('workbookTooLarge', { max: MAX_UNZIPPED_MB });
  const sheets = (await readExcelFile(bytes).catch(refuseUnreadable))
    .map(({ sheet, data }): Sheet => {
      const rows = rowsOf(data.map((cells): string[] => cells.map(textOf)));
      return { name: sheet, commaSeparated: false, rows };
    })
    .filter(({ rows }: Sheet): boolean => rows.length > 0);
  if (sumOf(sheets, ({ rows }: Sheet): number => rows.length) > MAX_ROWS)
    throw refuse('tooManyRows', { max: MAX_ROWS });
  return sheets;
}

/** The cells of an .xlsx workbook or a CSV file. */
export async function readSheets(bytes: Buffer): Promise<Sheet[]> {
  const isWorkbook = WORKBOOK_SIGNATURES.includes(bytes.toString('hex', 0, 4));
  return isWorkbook ? readWorkbook(bytes) : [readCsv(await decodeText(bytes))];
}
