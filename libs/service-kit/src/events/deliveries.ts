import { type Envelope, readEnvelope } from '@tunlo/contracts/event';
import type { Logger } from '../log.ts';
import type { Delivery } from '../nats/streams.ts';
import { isOutage } from '../store/errors.ts';
import type { ConsumedTypes } from './consumed-types.ts';
import type { Deferred } from './deferred.ts';
import type { Inbox } from './inbox.ts';
import type { Parking } from './parking.ts';

/** The waits before each further try of an event whose handler threw. After the last it is parked. */
const RETRY_DELAYS_MS = [20, 100, 400, 1500];
const OUTAGE_DELAY_MS = 1000;
const MOST_FAILURES_REMEMBERED = 1000;

type Readable = { delivery: Delivery; event: Envelope };

type Dependencies = {
  inbox: Inbox;
  parking: Pick<Parking, 'park'>;
  deferred: Pick<Deferred, 'keep'>;
  consumedTypes: Pick<ConsumedTypes, 'ignorable'>;
  log: Logger;
};

/** Settles every delivery of a batch: it is handled, ignored, deferred, tried again later, or parked. */
export type HandleDeliveries = (deliveries: readonly Delivery[]) => Promise<void>;

export function deliveryHandler({
  inbox,
  parking,
  deferred,
  consumedTypes,
  log,
}: Dependencies): HandleDeliveries {
  // Counted here and not by NATS, whose count also rises through an outage, and an outage is no poison.
  const failures = new Map<string, number>();

  async function park(delivery: Delivery, error: unknown): Promise<void> {
    await parking.park(delivery, error);
    log.error({ err: error, type: delivery.type }, 'An event was parked');
    delivery.giveUp();
  }

  async function retryOrPark({ delivery, event }: Readable, error: unknown): Promise<void> {
    if (failures.size >= MOST_FAILURES_REMEMBERED) failures.clear();
    const earlier = failures.get(event.id) ?? 0;
    const delayMs = RETRY_DELAYS_MS[earlier];
    if (delayMs === undefined) {
      failures.delete(event.id);
      return park(delivery, error);
    }
    failures.set(event.id, earlier + 1);
    delivery.retryIn(delayMs);
  }

  /** One transaction for the batch spares a commit for each event. If it fails, each is tried alone. */
  async function handle(batch: readonly Readable[]): Promise<void> {
    const [first, second] = batch;
    if (!first) return;
    try {
      await inbox.handle(batch.map(({ event }) => event));
    } catch (error) {
      log.warn({ err: error, events: batch.length, type: first.event.type }, 'Events will be tried again');
      if (second) for (const readable of batch) await handle([readable]);
      else if (isOutage(error)) throw error;
      else await retryOrPark(first, error);
      return;
    }
    for (const { delivery } of batch) delivery.done();
  }

  /** Answers with the event if it is for this replica to handle, and otherwise settles its delivery. */
  async function read(delivery: Delivery): Promise<Readable[]> {
    const { data: event, error } = readEnvelope(delivery.payload);
    if (error) await park(delivery, error);
    else if (event.version <= (inbox.types.get(event.type)?.version ?? 0)) return [{ delivery, event }];
    else {
      await deferred.keep(delivery, event);
      delivery.done();
    }
    return [];
  }

  async function settle(deliveries: readonly Delivery[]): Promise<void> {
    const ignorable = await consumedTypes.ignorable(deliveries.map(({ type }) => type));
    const batch: Readable[] = [];
    for (const delivery of deliveries) {
      if (ignorable.includes(delivery.type)) delivery.done();
      else batch.push(...(await read(delivery)));
    }
    await handle(batch);
  }

  return async (deliveries: readonly Delivery[]): Promise<void> => {
    try {
      await settle(deliveries);
    } catch (err) {
      log.warn({ err, events: deliveries.length }, 'Events wait for the database');
      for (const delivery of deliveries) delivery.retryIn(OUTAGE_DELAY_MS);
    }
  };
}
