import type { Logger } from '../log.ts';
import type { Bus } from '../nats/bus.ts';
import type { Delivery, Durable } from '../nats/streams.ts';
import { pause } from '../wait.ts';
import type { HandleDeliveries } from './deliveries.ts';

const BATCH_SIZE = 32;
const RESUBSCRIBE_MS = 100;
const AFTER_FAILURE_MS = 1000;

export type Subscription = { stop(): Promise<void> };

/** Feeds one producer's events to a handler, in batches of whatever came while it was busy, until stopped. */
export function subscribe(bus: Bus, durable: Durable, handle: HandleDeliveries, log: Logger): Subscription {
  const stopping = new AbortController();
  // Bounded by the server, which stops sending when too many are unacknowledged.
  const waiting: Delivery[] = [];
  let working: Promise<void> | undefined;

  async function work(): Promise<void> {
    do {
      try {
        await handle(waiting.splice(0, BATCH_SIZE));
      } catch (err) {
        log.error({ err, producer: durable.producer }, 'Events were left for NATS to deliver again');
      }
    } while (waiting.length > 0 && !stopping.signal.aborted);
    working = undefined;
  }

  async function supervise(): Promise<void> {
    while (!stopping.signal.aborted) {
      try {
        for await (const delivery of bus.isConnected() ? bus.streams.read(durable, stopping.signal) : []) {
          waiting.push(delivery);
          working ??= work();
        }
        await pause(RESUBSCRIBE_MS, stopping.signal);
      } catch (err) {
        log.warn({ err, producer: durable.producer }, 'A subscription ended, and will be made again');
        await pause(AFTER_FAILURE_MS, stopping.signal);
      }
    }
  }

  const supervising = supervise();

  return {
    async stop(): Promise<void> {
      stopping.abort();
      await supervising;
      await working;
      for (const delivery of waiting.splice(0)) delivery.retryIn(0);
    },
  };
}
