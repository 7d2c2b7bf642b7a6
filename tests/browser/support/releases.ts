import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

/** A front for the demo. Its next release is the same client with every file under a new name. */
export async function startReleases(demoUrl: string) {
  let isNext = false;

  function pass(asked: IncomingMessage, reply: ServerResponse): void {
    const { url = '/', method } = asked;
    if (isNext && url.startsWith('/assets/')) return void reply.writeHead(404).end();
    const headers = {
      host: asked.headers.host,
      cookie: asked.headers.cookie ?? '',
      'content-type': 'application/json',
    };
    const onward = request(
      demoUrl + url.replace(/^\/next\//, '/assets/'),
      { method, headers },
      async (answer) => {
        const type = answer.headers['content-type'] ?? 'text/plain';
        reply.writeHead(answer.statusCode ?? 502, { 'content-type': type, 'cache-control': 'no-store' });
        if (!isNext || !/html|javascript/.test(type)) return void answer.pipe(reply);
        reply.end(
          (await text(answer)).replaceAll('assets/', 'next/').replaceAll('"revision":"', '"revision":"next'),
        );
      },
    );
    asked.pipe(onward);
    reply.on('close', () => reply.writableFinished || onward.destroy());
    onward.on('error', () => reply.destroy());
  }

  const server = createServer(pass).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    publishNext(): void {
      isNext = true;
    },
    async stop(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
