import { MAX_FILE_BYTES } from '@tunlo/contracts/catalogue/api';
import { refuse } from '@tunlo/contracts/catalogue/refusals';
import iconv from 'iconv-lite';

/** What spreadsheets and editors save here. A short list gives too little to choose among more. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp1252'];

export async function decodeText(bytes: Buffer): Promise<string> {
  // Loaded on first use: its models are large, and imports are rare.
  const { chardet } = await import('jschardet');
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: MAX_FILE_BYTES });
  if (encoding === null) throw refuse('notCsv');
  return iconv.decode(bytes, encoding.replace(/-sig$/i, ''));
}
