import type { OutgoingHttpHeaders } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { FastifyReply } from 'fastify';
import { csvLines, csvPages, type Table } from './csv.ts';

export const INCOMPLETE = 'INCOMPLETE: this report failed here. Download it again.';

/** Streams a table as a download, reading each page only as the client takes the last. */
export async function sendCsv<Row>(reply: FastifyReply, fileName: string, table: Table<Row>): Promise<void> {
  const pages = csvPages(table);
  const first = await pages.next();
  reply.hijack().headers({
    'content-type': 'text/csv; charset=utf-8',
    'content-disposition': `attachment; filename="${fileName}.csv"`,
    'cache-control': 'no-store',
  });
  const response = reply.raw.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders);

  async function* wholeFile(): AsyncGenerator<string> {
    yield first.value ?? '';
    try {
      yield* pages;
    } catch (error) {
      // The status has gone. A browser fails a download that is cut off, and the row warns whoever keeps it.
      await new Promise((written) => response.write(csvLines([[INCOMPLETE]]), written));
      throw error;
    }
  }

  await pipeline(wholeFile, response).catch((error: unknown): void => {
    reply.log.warn({ err: error, fileName }, 'A report was cut short');
    response.destroy();
  });
}
