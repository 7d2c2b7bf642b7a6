import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

export const LOOPBACK = '127.0.0.1';

// Below the range that systems lend to outgoing connections, one of which could otherwise take a port
// while its process restarts.
const FIRST_PORT = 12_000;
const LAST_PORT = 32_000;
const MAX_TRIES = 200;

const handedOut = new Set<number>();

/** False if something listens there already. Any other refusal, such as a privileged port, throws. */
export function isPortFree(port: number): Promise<boolean> {
  return new Promise((resolve, reject) => {
    const probe = createServer((visitor) => visitor.destroy());
    probe.once('error', (error: NodeJS.ErrnoException) =>
      error.code === 'EADDRINUSE' ? resolve(false) : reject(error),
    );
    probe.listen(port, LOOPBACK, () => probe.close(() => resolve(true)));
  });
}

/** Keeps `freePort` from handing out a port that is meant for something not yet started. */
export function reservePort(port: number): void {
  handedOut.add(port);
}

/** The first of `count` free loopback ports in a row, none of which this process has handed out before. */
export async function freePort(count = 1): Promise<number> {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const first = randomInt(FIRST_PORT, LAST_PORT);
    const ports = Array.from({ length: count }, (_, index) => first + index);
    if (ports.some((port) => handedOut.has(port))) continue;
    ports.forEach(reservePort);
    if ((await Promise.all(ports.map(isPortFree))).every(Boolean)) return first;
  }
  throw new Error(`Found no free port between ${FIRST_PORT} and ${LAST_PORT}.`);
}

/** Throws unless the server takes a connection, or speaks first. */
export async function checkSocket(host: string, port: number, sign: 'connect' | 'data'): Promise<void> {
  const socket = connect(port, host);
  try {
    await once(socket, sign, { signal: AbortSignal.timeout(5000) });
  } finally {
    socket.destroy();
  }
}
