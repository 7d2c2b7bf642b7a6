import { type ConnectionOptions, connect, Events, type NatsConnection } from 'nats';
import type { Logger } from '../log.ts';
import { pause } from '../wait.ts';

const RETRY_MS = 500;

/** A connection that is made, and made again, in the background: no process waits for NATS in order to start. */
export type Link = {
  /** Null while NATS is out of reach. */
  current(): NatsConnection | null;
  /** Called each time that NATS comes within reach. Answers with a function that ends the listening. */
  onConnect(listener: (connection: NatsConnection) => void): () => void;
  close(): Promise<void>;
};

/** The client takes credentials as options, and ignores those in an address. */
function optionsFor(name: string, natsUrl: string): ConnectionOptions {
  const urls = natsUrl
    .split(',')
    .map((url: string): URL => new URL(url.includes('://') ? url.trim() : `nats://${url.trim()}`));
  const user = decodeURIComponent(urls[0]?.username ?? '');
  const pass = decodeURIComponent(urls[0]?.password ?? '');
  return {
    name,
    servers: urls.map((url: URL): string => url.host),
    ...(pass ? { user, pass } : user && { token: user }),
    ...(urls[0]?.protocol === 'tls:' && { tls: {} }),
    maxReconnectAttempts: -1,
    reconnectTimeWait: RETRY_MS,
    pingInterval: 5000,
    timeout: 3000,
    // Otherwise the client takes a stack trace for every request.
    noAsyncTraces: true,
  };
}

export function openLink(name: string, natsUrl: string, log: Logger): Link {
  const options = optionsFor(name, natsUrl);
  const listeners = new Set<(connection: NatsConnection) => void>();
  const closing = new AbortController();
  let connection: NatsConnection | null = null;
  let reachable: boolean | undefined;

  function setReachable(now: boolean, err?: unknown): void {
    if (now !== reachable)
      log[now ? 'info' : 'warn']({ err }, now ? 'NATS is connected' : 'NATS is out of reach');
    reachable = now;
    if (now && connection) for (const listener of [...listeners]) listener(connection);
  }

  async function followStatus(opened: NatsConnection): Promise<void> {
    for await (const { type } of opened.status()) {
      if (type === Events.Disconnect || type === Events.Reconnect) setReachable(type === Events.Reconnect);
    }
  }

  async function stayConnected(): Promise<void> {
    while (!closing.signal.aborted) {
      try {
        connection = await connect(options);
        if (closing.signal.aborted) return await connection.close();
        setReachable(true);
        const ending = await Promise.race([connection.closed(), followStatus(connection)]);
        if (!closing.signal.aborted) setReachable(false, ending);
      } catch (error) {
        setReachable(false, error);
      }
      await pause(RETRY_MS, closing.signal);
    }
  }

  const connecting = stayConnected();

  return {
    current: (): NatsConnection | null => (reachable && !connection?.isClosed() ? connection : null),
    onConnect(listener: (connection: NatsConnection) => void): () => void {
      listeners.add(listener);
      return (): void => void listeners.delete(listener);
    },
    async close(): Promise<void> {
      closing.abort();
      if (reachable && connection) {
        // Sends the last acknowledgements. Any that are lost only cause a repeat, which the inbox absorbs.
        const flushed = new AbortController();
        await Promise.race([Promise.allSettled([connection.flush()]), pause(1000, flushed.signal)]);
        flushed.abort();
      }
      await connection?.close();
      await connecting;
    },
  };
}
