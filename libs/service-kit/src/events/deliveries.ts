import { UserErased } from '@tunlo/contracts/auth/events';
import type { Logger } from '../log.ts';
import type { Delivery } from '../nats/streams.ts';
import { isOutage } from '../store/errors.ts';
import { type Inbox, type Incoming, TooNewError } from './inbox.ts';
import type { Parking } from './parking.ts';

/** The waits before each further try of an event whose handler threw. After the last it is parked. */
const RETRY_DELAYS_MS = [20, 100, 400, 1500];
const OUTAGE_DELAY_MS = 1000;
const UPGRADE_DELAY_MS = 30_000;
const MOST_FAILURES_REMEMBERED = 1000;
/** A transaction that takes longer keeps losing to shorter ones, or runs out of time, and then nothing moves. */
const SLOW_TRANSACTION_MS = 2000;
const GROWTH_PER_TRANSACTION = 2;

type Readable = { delivery: Delivery; event: Incoming };

/** Settles every delivery of a batch, one way or another. */
export type HandleDeliveries = (deliveries: readonly Delivery[]) => Promise<void>;

/** An erasure begins a transaction: what earlier events gather is written only at the end of theirs, and it must find that. */
function untilErasure(batch: readonly Readable[]): number {
  const place = batch.findIndex(
    ({ event }: Readable, index: number) => index > 0 && event.type === UserErased.type,
  );
  return place === -1 ? batch.length : place;
}

export function deliveryHandler(inbox: Inbox, parking: Parking, log: Logger): HandleDeliveries {
  // Counted here and not by NATS, whose count also rises through an outage, and an outage is no poison.
  const failures = new Map<string, number>();
  let mostAtOnce = Number.POSITIVE_INFINITY;

  async function park(delivery: Delivery, error: unknown): Promise<void> {
    await parking.park(delivery, error);
    log.error({ err: error, type: delivery.type }, 'An event was parked');
    delivery.giveUp();
  }

  async function read(delivery: Delivery): Promise<Readable[]> {
    try {
      return [{ delivery, event: inbox.read(delivery.payload) }];
    } catch (error) {
      if (error instanceof TooNewError) delivery.retryIn(UPGRADE_DELAY_MS);
      else await park(delivery, error);
      return [];
    }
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

  /** Takes half as many events next time if these were too many, and otherwise a few more. */
  async function commit(batch: readonly Readable[]): Promise<void> {
    const startedMs = performance.now();
    let wasQuick = false;
    try {
      await inbox.handle(batch.map(({ event }: Readable): Incoming => event));
      wasQuick = performance.now() - startedMs < SLOW_TRANSACTION_MS;
    } finally {
      mostAtOnce = wasQuick ? mostAtOnce + GROWTH_PER_TRANSACTION : Math.ceil(batch.length / 2);
    }
  }

  /** One transaction for the batch spares a commit for each event. If it fails, each is tried alone. */
  async function handle(batch: readonly Readable[]): Promise<void> {
    const [first] = batch;
    if (!first) return;
    try {
      await commit(batch);
    } catch (error) {
      if (isOutage(error)) throw error;
      log.warn({ err: error, events: batch.length, type: first.event.type }, 'Events will be tried again');
      if (batch.length === 1) await retryOrPark(first, error);
      else for (const readable of batch) await handle([readable]);
      return;
    }
    for (const { delivery } of batch) delivery.done();
  }

  async function settle(deliveries: readonly Delivery[]): Promise<void> {
    const batch: Readable[] = [];
    for (const delivery of deliveries) {
      if (inbox.wants(delivery.type)) batch.push(...(await read(delivery)));
      else delivery.done();
    }
    while (batch.length > 0) await handle(batch.splice(0, Math.min(mostAtOnce, untilErasure(batch))));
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
