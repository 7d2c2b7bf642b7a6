import { inBatches } from '../batches.ts';
import type { Logger } from '../log.ts';
import type { Bus } from '../nats/bus.ts';
import type { Delivery, Durable } from '../nats/streams.ts';
import { pause } from '../wait.ts';
import type { HandleDeliveries } from './deliveries.ts';

const BATCH_SIZE = 64;
const RESUBSCRIBE_MS = 100;
const AFTER_FAILURE_MS = 1000;

export type Subscription = {
  /** Queues deliveries from elsewhere behind those from NATS, and waits until they are settled. */
  settle(deliveries: Delivery[]): Promise<void>;
  stop(): Promise<void>;
};

/**
 * Feeds the producers' events to a handler until stopped. They share one queue, since a batch from each at once
 * would write to the same people's records, and one of them would have to be done again.
 */
export function subscribe(
  bus: Bus,
  durables: readonly Durable[],
  handle: HandleDeliveries,
  log: Logger,
): Subscription {
  const stopping = new AbortController();
  // Bounded by the server, which stops sending when too many are unacknowledged.
  const batches = inBatches(BATCH_SIZE, (batch: Delivery[]) =>
    handle(batch).catch((err: unknown) => log.error({ err }, 'Events were left for NATS to deliver again')),
  );

  async function supervise(durable: Durable): Promise<void> {
    while (!stopping.signal.aborted) {
      try {
        for await (const delivery of bus.isConnected() ? bus.streams.read(durable, stopping.signal) : []) {
          batches.add(delivery);
        }
        await pause(RESUBSCRIBE_MS, stopping.signal);
      } catch (err) {
        log.warn({ err, producer: durable.producer }, 'A subscription ended, and will be made again');
        await pause(AFTER_FAILURE_MS, stopping.signal);
      }
    }
  }

  const supervising = Promise.all(durables.map(supervise));

  return {
    settle(deliveries: Delivery[]): Promise<void> {
      batches.add(...deliveries);
      return batches.flush();
    },
    async stop(): Promise<void> {
      stopping.abort();
      await supervising;
      for (const delivery of batches.takeWaiting()) delivery.retryIn(0);
      await batches.flush();
    },
  };
}
