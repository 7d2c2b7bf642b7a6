import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

/** `127.0.0.1:<port>` of a server that has just closed, to stand for one that is down. */
export async function closedAddress(): Promise<string> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return `127.0.0.1:${port}`;
}
