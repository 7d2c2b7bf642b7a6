import { isUtf8 } from 'node:buffer';
import { refuse } from '@tunlo/contracts/catalogue/refusals';
import iconv from 'iconv-lite';

/** Zip, which .xlsx and .ods files are, and the container of the older .xls. */
const WORKBOOK_SIGNATURES = ['504b0304', 'd0cf11e0'];
const SAMPLED_BYTES = 200;

/** A byte-order mark gives UTF-16 away, and without one the zero bytes of its Latin letters do. */
function encodingOf(bytes: Buffer): 'utf-16' | 'utf-8' | 'windows-1252' {
  const marked = ['fffe', 'feff'].includes(bytes.toString('hex', 0, 2));
  const sample = bytes.subarray(0, SAMPLED_BYTES);
  const zeros = sample.filter((byte: number): boolean => byte === 0).length;
  if (marked || zeros > sample.length / 4) return 'utf-16';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** The text of a file, in any of the encodings that spreadsheets and editors save. */
export function decodeText(bytes: Buffer): string {
  if (WORKBOOK_SIGNATURES.includes(bytes.toString('hex', 0, 4))) throw refuse('workbook');
  const text = iconv.decode(bytes, encodingOf(bytes));
  if (text.includes('\0')) throw refuse('notCsv');
  return text;
}
