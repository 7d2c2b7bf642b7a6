import { setTimeout } from 'node:timers/promises';
import type { Invalidation } from '@tunlo/contracts/live';
import type { Msg, NatsConnection, NatsError } from 'nats';
import { inBatches } from '../batches.ts';
import type { Logger } from '../log.ts';
import type { ProcessSettings } from '../settings.ts';
import { openLink } from './connection.ts';
import { openStreams, type Streams } from './streams.ts';

/** A message wakes NATS and every BFF, so under load a few invalidations share one. */
const BETWEEN_INVALIDATIONS_MS = 15;
const MOST_INVALIDATIONS_AT_ONCE = 200;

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
  const invalidations = inBatches<Invalidation>(
    MOST_INVALIDATIONS_AT_ONCE,
    async (batch: Invalidation[]): Promise<void> => {
      try {
        link.current()?.publish(liveSubject, JSON.stringify(batch));
      } catch (err) {
        log.warn({ err }, 'Some screens were not told of a change');
      }
    },
    () => setTimeout(BETWEEN_INVALIDATIONS_MS),
  );

  return {
    streams: openStreams(link, settings.TUNLO_NAMESPACE, settings.NATS_REPLICAS ?? 1),
    invalidate: (some: readonly Invalidation[]): void => invalidations.add(...some),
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
    async close(): Promise<void> {
      await invalidations.flush();
      await link.close();
    },
  };
}
