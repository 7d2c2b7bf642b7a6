import type { Audience, LiveTopic } from '@tunlo/contracts/live';
import type { Api } from '@tunlo/contracts/procedure';
import type { ServiceName } from '@tunlo/contracts/services';
import type { upkeepApi } from '@tunlo/contracts/upkeep-api';
import { sumOf } from '@tunlo/units/money';
import type { Connection } from 'mongoose';
import type { Clock } from './clock.ts';
import { describeSetUp } from './describe-set-up.ts';
import { catchUpJob } from './events/catch-up.ts';
import { openConsumedTypes } from './events/consumed-types.ts';
import type { Consumer } from './events/consumer.ts';
import { openDeferred } from './events/deferred.ts';
import { deliveryHandler } from './events/deliveries.ts';
import { erasure } from './events/erasure.ts';
import { openInbox } from './events/inbox.ts';
import { openOutbox } from './events/outbox.ts';
import { openParking } from './events/parking.ts';
import { republisher } from './events/republish.ts';
import { type UntilSeenBy, untilSeenBy } from './events/seen-by.ts';
import { subscribe } from './events/subscription.ts';
import { openTombstones } from './events/tombstones.ts';
import type { Handlers } from './http/router.ts';
import { createJobs } from './jobs.ts';
import type { Kit, Wiring } from './kit.ts';
import type { Logger } from './log.ts';
import type { Bus } from './nats/bus.ts';
import type { Durable } from './nats/streams.ts';
import type { Sealer } from './sealer.ts';
import type { ServiceSettings } from './settings.ts';
import { buildIndexes } from './store/database.ts';
import type { Leases } from './store/leases.ts';
import { reseal } from './store/reseal.ts';
import { eventGauges } from './telemetry/event-gauges.ts';
import type { Gauge } from './telemetry/metrics.ts';
import { createTransact } from './transaction.ts';

type Dependencies<Settings> = {
  service: ServiceName;
  settings: Settings;
  db: Connection;
  bus: Bus;
  leases: Leases;
  sealer: Sealer;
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
  start(wiring: Omit<Wiring<Api>, 'handlers'>): Promise<Background>;
};

export function createRuntime<Settings extends ServiceSettings>(
  dependencies: Dependencies<Settings>,
): Runtime<Settings> {
  const { service, settings, db, bus, leases, sealer, clock, log } = dependencies;
  const jobs = createJobs(leases, log);
  const outbox = openOutbox(service, db, bus, clock, log);
  const transact = createTransact(db, outbox, bus);
  const tombstones = openTombstones(db, transact);
  const parking = openParking(db, clock, tombstones);
  const deferred = openDeferred(db, tombstones);
  const erasing = erasure({ service, tombstones, stores: [outbox, parking, deferred], bus, jobs });

  async function start(wiring: Omit<Wiring<Api>, 'handlers'>): Promise<Background> {
    const consumers = [erasing.consumer, ...(wiring.consumers ?? [])];
    const inbox = openInbox(db, transact, tombstones, consumers);
    const consumedTypes = openConsumedTypes(db, inbox.types);
    await buildIndexes(db);
    await consumedTypes.register();

    const producers = new Set(consumers.flatMap(({ event }: Consumer) => event.producers));
    const durables = [...producers].map((producer): Durable => ({ producer, subscriber: service }));
    const receiving = { inbox, parking, deferred, consumedTypes, log };
    const subscription = subscribe(bus, durables, deliveryHandler(receiving), log);
    const catchUp = catchUpJob({ ...receiving, service, bus, subscription });
    jobs.start([outbox.relay, erasing.job, catchUp, ...(wiring.jobs ?? [])]);
    for (const { name } of [outbox.relay, catchUp]) bus.onConnect(() => jobs.wake(name));

    return {
      upkeep: {
        describeSetUp: async () => describeSetUp(kit, bus),
        parkedEvents: parking.list,
        replayParkedEvent: ({ id }) => parking.replay(id, inbox),
        republish: republisher(wiring.state ?? [], transact, tombstones),
        reseal: ({ from }) => reseal(db, sealer, from),
      },
      async backlog(): Promise<number> {
        if (!bus.isConnected()) return 1;
        const lags = await Promise.all(durables.map(bus.streams.lag));
        const busy = jobs.busyCount();
        return (
          sumOf(lags, (lag: number | null): number => lag ?? 1) + busy + (await outbox.unpublished()).count
        );
      },
      gauges: eventGauges({ bus, outbox, parking, deferred, durables }),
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
    sealer,
    invalidate: (topic: LiveTopic, audience: Audience): void => bus.invalidate([{ topic, audience }]),
    wake: jobs.wake,
    isErased: tombstones.isErased,
    erased: tombstones.page,
    forget: erasing.forget,
  };
  return { kit, start, untilSeenBy: untilSeenBy(service, outbox, bus, log) };
}
