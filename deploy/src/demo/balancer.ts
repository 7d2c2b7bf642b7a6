import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import { connect, type Socket } from 'node:net';
import { pipeline } from 'node:stream/promises';
import { LOOPBACK } from '@tunlo/local-servers/ports';

export interface Balancer {
  stop(): void;
}

/** Deals requests to the copies in turn, as the edge does in a deployment. Replies stream, so SSE passes. */
export async function startBalancer(port: number, copyPorts: readonly number[]): Promise<Balancer> {
  let turn = 0;
  const server = createServer((incoming, outgoing) => {
    turn = (turn + 1) % copyPorts.length;
    const inOrder = [...copyPorts.slice(turn), ...copyPorts.slice(0, turn)];
    forward(incoming, outgoing, inOrder).catch(() => giveUp(outgoing));
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return { stop: () => server.close().closeAllConnections() };
}

async function forward(incoming: IncomingMessage, outgoing: ServerResponse, ports: number[]): Promise<void> {
  const socket = await connectToFirst(ports);
  if (outgoing.destroyed) return void socket.destroy();
  outgoing.once('close', () => socket.destroy());
  const { method, url: path, headers } = incoming;
  const upstream = request({ method, path, headers, createConnection: () => socket });
  const reply = await new Promise<IncomingMessage>((resolve, reject) => {
    incoming.pipe(upstream.once('response', resolve).on('error', reject));
  });
  outgoing.writeHead(reply.statusCode ?? 502, reply.headers).flushHeaders();
  await pipeline(reply, outgoing);
}

/** Nothing has been sent to a copy that refuses the connection, so any request may go to the next. */
async function connectToFirst([port, ...others]: number[]): Promise<Socket> {
  if (port === undefined) throw new Error('No copy accepts connections.');
  const socket = connect({ port, host: LOOPBACK, noDelay: true });
  return once(socket, 'connect').then(
    () => socket,
    () => connectToFirst(others),
  );
}

function giveUp(outgoing: ServerResponse): void {
  if (outgoing.headersSent) return void outgoing.destroy();
  outgoing.writeHead(503, { 'content-type': 'application/json', 'retry-after': '1' });
  outgoing.end(JSON.stringify({ error: 'Tunlo is restarting. Try again in a moment.' }));
}
