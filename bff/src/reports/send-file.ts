import type { OutgoingHttpHeaders } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { FastifyReply } from 'fastify';

export const INCOMPLETE = 'INCOMPLETE: this report failed here. Download it again.';

export type Download = {
  fileName: string;
  mediaType: string;
  /** The first comes before any header is sent, so it may be refused. */
  pages: AsyncGenerator<string, void>;
  /** Ends the file if a later page fails. */
  warning: string;
};

/** Streams a download, reading each page only as the client takes the last. */
export async function sendFile(
  reply: FastifyReply,
  { fileName, mediaType, pages, warning }: Download,
): Promise<void> {
  const first = await pages.next();
  reply.hijack().headers({
    'content-type': `${mediaType}; charset=utf-8`,
    'content-disposition': `attachment; filename="${fileName}"`,
    'cache-control': 'no-store',
  });
  const response = reply.raw.writeHead(200, reply.getHeaders() as OutgoingHttpHeaders);

  async function* wholeFile(): AsyncGenerator<string> {
    yield first.value ?? '';
    try {
      yield* pages;
    } catch (error) {
      // The status has gone. A browser fails a download that is cut off, and the line warns whoever keeps it.
      await new Promise((written) => response.write(warning, written));
      throw error;
    }
  }

  await pipeline(wholeFile, response).catch((error: unknown): void => {
    reply.log.warn({ err: error, fileName }, 'A report was cut short');
    response.destroy();
  });
}
