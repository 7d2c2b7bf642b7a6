import type { Invalidation } from '@tunlo/contracts/live';
import type { Msg, NatsConnection, NatsError } from 'nats';
import type { Logger } from '../log.ts';
import type { ProcessSettings } from '../settings.ts';
import { openLink } from './connection.ts';
import { openStreams, type Streams } from './streams.ts';

/** All that the rest of Tunlo knows of NATS. */
export type Bus = {
  /** Durable events, over JetStream. */
  streams: Streams;
  /** Tells every BFF whose screens to refresh. While NATS is out of reach invalidations are dropped: see `onConnect`. */
  invalidate(invalidations: readonly Invalidation[]): void;
  onInvalidation(listener: (invalidation: Invalidation) => void): void;
  /** Called each time that NATS comes within reach, when a listener should assume that it missed something. */
  onConnect(listener: () => void): void;
  isConnected(): boolean;
  close(): Promise<void>;
};

export function openBus(
  name: string,
  settings: ProcessSettings & { NATS_REPLICAS?: number },
  log: Logger,
): Bus {
  const link = openLink(name, settings.NATS_URL, log);
  const liveSubject = `${settings.TUNLO_NAMESPACE}.live`;

  return {
    streams: openStreams(link, settings.TUNLO_NAMESPACE, settings.NATS_REPLICAS ?? 1),
    invalidate(invalidations: readonly Invalidation[]): void {
      try {
        if (invalidations.length > 0) link.current()?.publish(liveSubject, JSON.stringify(invalidations));
      } catch (err) {
        log.warn({ err }, 'Some screens were not told of a change');
      }
    },
    onInvalidation(listener: (invalidation: Invalidation) => void): void {
      let subscribed: NatsConnection | null = null;
      function callback(err: NatsError | null, message: Msg): void {
        if (err) log.error({ err }, 'Live updates failed');
        else for (const invalidation of message.json<Invalidation[]>()) listener(invalidation);
      }
      function subscribe(connection: NatsConnection | null): void {
        // A subscription outlives a reconnection, but not a connection that was closed and replaced.
        if (!connection || connection === subscribed) return;
        subscribed = connection;
        connection.subscribe(liveSubject, { callback });
      }
      link.onConnect(subscribe);
      subscribe(link.current());
    },
    onConnect: (listener: () => void): void => void link.onConnect(listener),
    isConnected: (): boolean => link.current() !== null,
    close: link.close,
  };
}
