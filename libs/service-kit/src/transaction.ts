import type { EventType } from '@tunlo/contracts/event';
import type { Audience, Invalidation, LiveTopic } from '@tunlo/contracts/live';
import type { Connection } from 'mongoose';
import type { EmitOptions, Outbox, OutboxRow } from './events/outbox.ts';
import type { Bus } from './nats/bus.ts';

/** What goes with a change. None of it happens unless the change commits. */
export type Transaction = {
  emit<Data>(event: EventType<Data>, data: NoInfer<Data>, options?: EmitOptions): void;
  /** Takes back the events about this person that have been emitted so far. */
  forget(personId: string): void;
  /** Refreshes these people's screens. */
  invalidate(topic: LiveTopic, audience: Audience): void;
  /** Runs after the work and inside the transaction, for a unit of work to write what it has changed. */
  beforeCommit(step: () => Promise<void>): void;
  afterCommit(action: () => void): void;
};

/** The work may be run several times, so it loads its state inside, and calls nothing but the database. */
export type Transact = <T>(work: (transaction: Transaction) => Promise<T>) => Promise<T>;

type Attempt<T> = { result: T; rows: OutboxRow[]; invalidations: Invalidation[]; actions: (() => void)[] };

/**
 * On a replica set, `majority` gives a transaction the newest snapshot. `snapshot` can give it an older one, which
 * lacks what a plain read has just seen. Without `timeoutMS` the driver would retry a conflict for two minutes.
 */
const OPTIONS = {
  readConcern: { level: 'majority' },
  writeConcern: { w: 'majority' },
  timeoutMS: 15_000,
} as const;

export function createTransact(db: Connection, outbox: Outbox, bus: Bus): Transact {
  async function attempt<T>(work: (transaction: Transaction) => Promise<T>): Promise<Attempt<T>> {
    let rows: OutboxRow[] = [];
    const invalidations: Invalidation[] = [];
    const actions: (() => void)[] = [];
    const lastSteps: (() => Promise<void>)[] = [];
    const result = await work({
      emit: (event, data, options): void => void rows.push(outbox.rowFor(event, data, options)),
      forget(personId: string): void {
        rows = rows.filter((row: OutboxRow): boolean => row.personId !== personId);
      },
      invalidate: (topic: LiveTopic, audience: Audience): void =>
        void invalidations.push({ topic, audience }),
      beforeCommit: (step: () => Promise<void>): void => void lastSteps.push(step),
      afterCommit: (action: () => void): void => void actions.push(action),
    });
    for (const step of lastSteps) await step();
    await outbox.store(rows);
    return { result, rows, invalidations, actions };
  }

  return async <T>(work: (transaction: Transaction) => Promise<T>): Promise<T> => {
    const { result, rows, invalidations, actions } = await db.transaction(() => attempt(work), OPTIONS);
    outbox.publishSoon(rows);
    bus.invalidate(invalidations);
    for (const action of actions) action();
    return result;
  };
}
