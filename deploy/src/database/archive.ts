import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { type ServiceName, serviceNames } from '@tunlo/contracts/services';
import { messageOf } from '@tunlo/local-servers/message-of';
import { BSON, type Document } from 'mongodb';
import * as z from 'zod';

/** A backup is gzipped lines of Extended JSON: this header, a line for each document, and their count. */
const HEADER = '{"tunloBackup":1}';
const EXACTLY = { relaxed: false };

export type Entry = { service: ServiceName; collection: string; document: Document };

const entrySchema = z.object({
  service: z.enum(serviceNames),
  collection: z.string(),
  document: z.custom<Document>((value) => typeof value === 'object' && value !== null),
});

const footerFor = (count: number): string => `{"documents":${count}}`;

/** Answers with the number of documents. */
export async function writeArchive(entries: AsyncIterable<Entry>, output: Writable): Promise<number> {
  let count = 0;
  async function* lines(): AsyncGenerator<string> {
    yield `${HEADER}\n`;
    for await (const entry of entries) {
      count += 1;
      yield `${BSON.EJSON.stringify(entry, EXACTLY)}\n`;
    }
    yield `${footerFor(count)}\n`;
  }
  await pipeline(lines, createGzip(), output);
  return count;
}

/** Throws on reaching any damage, and at the end if the backup was cut short. */
export async function* readArchive(input: Readable): AsyncGenerator<Entry> {
  let count = -1;
  let isWhole = false;
  try {
    for await (const line of linesOf(input)) {
      if (count === -1 && line !== HEADER) throw new Error('it does not begin as one does');
      isWhole = line === footerFor(count);
      if (count >= 0 && !isWhole) yield entrySchema.parse(BSON.EJSON.parse(line, EXACTLY));
      count += 1;
    }
    if (!isWhole) throw new Error('it ends early');
  } catch (cause) {
    throw new Error(`The file is not a whole Tunlo backup: ${messageOf(cause)}.`, { cause });
  }
}

/** Not readline, which in later releases of Node also splits at characters that people's text may hold. */
async function* linesOf(input: Readable): AsyncGenerator<string> {
  const text = createGunzip().setEncoding('utf8');
  input.on('error', (error) => text.destroy(error)).pipe(text);
  let rest = '';
  for await (const chunk of text) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
}
