import { once } from 'node:events';
import {
  type ClientRequest,
  createServer,
  type IncomingMessage,
  request,
  type ServerResponse,
} from 'node:http';
import { connect, type Socket } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { LOOPBACK } from '@tunlo/local-servers/ports';

export interface Balancer {
  stop(): void;
}

type Offer = { upstream: ClientRequest; replied: Promise<IncomingMessage> };

/** Deals requests to the replicas in turn, as the edge does in a deployment. Replies stream, so SSE passes. */
export async function startBalancer(port: number, replicaPorts: readonly number[]): Promise<Balancer> {
  let turn = 0;
  const server = createServer((incoming, outgoing) => {
    turn = (turn + 1) % replicaPorts.length;
    const inOrder = [...replicaPorts.slice(turn), ...replicaPorts.slice(0, turn)];
    forward(incoming, outgoing, inOrder).catch(() => giveUp(outgoing));
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return { stop: () => server.close().closeAllConnections() };
}

async function forward(incoming: IncomingMessage, outgoing: ServerResponse, ports: number[]): Promise<void> {
  const { upstream, replied } = await offerToFirst(incoming, ports);
  if (outgoing.destroyed) return void upstream.destroy();
  outgoing.once('close', () => upstream.destroy());
  incoming.pipe(upstream);
  const reply = await replied;
  outgoing.writeHead(reply.statusCode ?? 502, reply.headers).flushHeaders();
  await pipeline(reply, outgoing);
}

/**
 * A replica says "100 Continue" before it acts on a request. One that is down, or that stops just as it is reached, has
 * therefore done nothing, and any request may go to the next.
 */
async function offerToFirst(incoming: IncomingMessage, [port, ...others]: number[]): Promise<Offer> {
  if (port === undefined) throw new Error('No replica takes the request.');
  const { method, url: path } = incoming;
  const headers = { ...incoming.headers, expect: '100-continue' };
  const createConnection = (): Socket => connect({ port, host: LOOPBACK, noDelay: true });
  const upstream = request({ method, path, headers, createConnection });
  const replied = new Promise<IncomingMessage>((resolve, reject) => {
    upstream.once('response', resolve).on('error', reject);
  });
  return Promise.race([once(upstream, 'continue'), replied]).then(
    () => ({ upstream, replied }),
    () => offerToFirst(incoming, others),
  );
}

function giveUp(outgoing: ServerResponse): void {
  if (outgoing.headersSent) return void outgoing.destroy();
  outgoing.writeHead(503, { 'content-type': 'application/json', 'retry-after': '1' });
  outgoing.end(JSON.stringify({ error: 'Tunlo is restarting. Try again in a moment.' }));
}
