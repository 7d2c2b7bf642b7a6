import { UserErased } from '@tunlo/contracts/auth/events';
import type { ServiceName } from '@tunlo/contracts/services';
import { MINUTE_MS } from '@tunlo/units/time';
import type { Job, Jobs } from '../jobs.ts';
import type { Bus } from '../nats/bus.ts';
import type { Transaction } from '../transaction.ts';
import { type Consumer, on } from './consumer.ts';
import type { Tombstones } from './tombstones.ts';

const PURGE_JOB = 'purge-erased';

type Dependencies = {
  service: ServiceName;
  tombstones: Tombstones;
  /** Wherever events are kept: the outbox, and those parked or deferred. */
  stores: readonly { forget(personId: string): Promise<void> }[];
  bus: Bus;
  jobs: Jobs;
};

/** Removes an erased user from what the kit keeps. Each service scrubs its own records with its own consumer. */
export function erasure({ service, tombstones, stores, bus, jobs }: Dependencies): {
  consumer: Consumer;
  job: Job;
  forget(personId: string, transaction: Transaction): Promise<void>;
} {
  async function forget(personId: string, transaction: Transaction): Promise<void> {
    await tombstones.add(personId);
    for (const store of [...stores, transaction]) await store.forget(personId);
    transaction.afterCommit(() => jobs.wake(PURGE_JOB));
  }

  async function purgeStream(): Promise<'more' | undefined> {
    const people = bus.isConnected() ? await tombstones.unpurged() : [];
    for (const personId of people) {
      await bus.streams.ensure(service);
      await bus.streams.purgePerson(service, personId);
      await tombstones.markPurged(personId);
    }
    return people.length > 0 ? 'more' : undefined;
  }

  return {
    forget,
    consumer: on(UserErased, ({ userId }, transaction) => forget(userId, transaction)),
    job: { name: PURGE_JOB, everyMs: MINUTE_MS, run: purgeStream },
  };
}
