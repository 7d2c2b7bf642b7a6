import type { Audience, LiveTopic } from '@tunlo/contracts/live';
import type { ServiceName } from '@tunlo/contracts/services';
import type { upkeepApi } from '@tunlo/contracts/upkeep-api';
import { sumOf } from '@tunlo/units/money';
import type { Connection } from 'mongoose';
import type { Clock } from './clock.ts';
import type { Consumer } from './events/consumer.ts';
import { deliveryHandler } from './events/deliveries.ts';
import { erasure } from './events/erasure.ts';
import { openInbox } from './events/inbox.ts';
import { openOutbox } from './events/outbox.ts';
import { openParking } from './events/parking.ts';
import { type UntilSeenBy, untilSeenBy } from './events/seen-by.ts';
import { subscribe } from './events/subscription.ts';
import { openTombstones } from './events/tombstones.ts';
import type { Handlers } from './http/router.ts';
import { createJobs, type Job } from './jobs.ts';
import type { Kit } from './kit.ts';
import type { Logger } from './log.ts';
import type { Bus } from './nats/bus.ts';
import type { Durable } from './nats/streams.ts';
import { createSealer } from './sealer.ts';
import type { ServiceSettings } from './settings.ts';
import { buildIndexes } from './store/database.ts';
import type { Leases } from './store/leases.ts';
import { eventGauges } from './telemetry/event-gauges.ts';
import type { Gauge } from './telemetry/metrics.ts';
import { createTransact } from './transaction.ts';

type Parts<Settings> = {
  service: ServiceName;
  settings: Settings;
  db: Connection;
  bus: Bus;
  leases: Leases;
  clock: Clock;
  log: Logger;
};

/** What a service does in the background: relaying, consuming and its jobs. */
export type Background = {
  upkeep: Handlers<typeof upkeepApi>;
  /** Events yet to be published or handled, and woken jobs under way. */
  backlog(): Promise<number>;
  gauges: Gauge[];
  runJob(name: string): Promise<void>;
  stop(): Promise<void>;
};

export type Runtime<Settings> = {
  kit: Kit<Settings>;
  untilSeenBy: UntilSeenBy;
  start(consumers: readonly Consumer[], jobs: readonly Job[]): Promise<Background>;
};

export function createRuntime<Settings extends ServiceSettings>(parts: Parts<Settings>): Runtime<Settings> {
  const { service, settings, db, bus, leases, clock, log } = parts;
  const jobs = createJobs(leases, log);
  const outbox = openOutbox(service, db, bus, clock, log);
  const parking = openParking(db, clock);
  const tombstones = openTombstones(db);
  const transact = createTransact(db, outbox, bus);
  const erasing = erasure({ service, tombstones, outbox, parking, bus, jobs });

  async function start(ownConsumers: readonly Consumer[], ownJobs: readonly Job[]): Promise<Background> {
    const consumers = [erasing.consumer, ...ownConsumers];
    const inbox = openInbox(db, transact, tombstones, consumers);
    await buildIndexes(db);

    jobs.start([outbox.relay, erasing.job, ...ownJobs]);
    bus.onConnect(() => jobs.wake(outbox.relay.name));
    const producers = new Set(consumers.flatMap(({ event }: Consumer) => event.producers));
    const durables = [...producers].map(
      (producer: ServiceName): Durable => ({ producer, subscriber: service }),
    );
    const handle = deliveryHandler(inbox, parking, log);
    const subscription = subscribe(bus, durables, handle, log);

    return {
      upkeep: { parkedEvents: parking.list, replayParkedEvent: ({ id }) => parking.replay(id, inbox) },
      async backlog(): Promise<number> {
        if (!bus.isConnected()) return 1;
        const lags = await Promise.all(durables.map(bus.streams.lag));
        const busy = jobs.busyCount();
        return (
          sumOf(lags, (lag: number | null): number => lag ?? 1) + busy + (await outbox.unpublished()).count
        );
      },
      gauges: eventGauges({ bus, outbox, parking, durables }),
      runJob: jobs.runNow,
      async stop(): Promise<void> {
        await subscription.stop();
        await jobs.stop();
        await outbox.drain();
      },
    };
  }

  const kit: Kit<Settings> = {
    settings,
    db,
    clock,
    log,
    transact,
    sealer: createSealer(settings.SEAL_KEY),
    invalidate: (topic: LiveTopic, audience: Audience): void => bus.invalidate([{ topic, audience }]),
    wake: jobs.wake,
    isErased: tombstones.isErased,
    erasedAmong: tombstones.erasedAmong,
    forget: erasing.forget,
  };
  return { kit, start, untilSeenBy: untilSeenBy(service, outbox, bus, log) };
}
