import { dataOf, type Envelope, type EventType } from '@tunlo/contracts/event';
import { type Connection, Schema } from 'mongoose';
import { EVENT_LIFE_MS } from '../nats/streams.ts';
import { inSpan } from '../telemetry/spans.ts';
import type { Transact, Transaction } from '../transaction.ts';
import type { Consumer } from './consumer.ts';
import type { Tombstones } from './tombstones.ts';

export type Inbox = {
  /** What this replica consumes, by type. */
  types: ReadonlyMap<string, EventType>;
  hasHandled(eventId: string): Promise<boolean>;
  /** Handles those not handled before, all in one transaction. */
  handle(events: readonly Envelope[]): Promise<void>;
};

/** An event can be published again as its outbox row expires, and then lives as long again in the stream. */
const REMEMBER_SECONDS = (2 * EVENT_LIFE_MS) / 1000;

const schema = new Schema<{ _id: string; at: Date }>({ _id: String, at: Date }, { versionKey: false });
schema.index({ at: 1 }, { expireAfterSeconds: REMEMBER_SECONDS });

export function openInbox(
  db: Connection,
  transact: Transact,
  tombstones: Tombstones,
  consumers: readonly Consumer[],
): Inbox {
  const handled = db.model('handled_events', schema);
  const types = new Map(consumers.map(({ event }): [string, EventType] => [event.type, event]));

  async function claimUnhandled(events: readonly Envelope[]): Promise<Envelope[]> {
    const update = { $setOnInsert: { at: new Date() } };
    const { upsertedIds } = await handled.bulkWrite(
      events.map(({ id }) => ({ updateOne: { filter: { _id: id }, update, upsert: true } })),
    );
    return events.filter((_event, index) => index in upsertedIds);
  }

  async function dispatch(envelope: Envelope, transaction: Transaction): Promise<void> {
    const event = types.get(envelope.type);
    if (!event) throw new Error(`Nothing here consumes ${envelope.type}`);
    const data = dataOf(event, envelope);
    if (event.personOf && (await tombstones.isErased(event.personOf(data)))) return;
    for (const consumer of consumers) {
      if (consumer.event.type === event.type) await consumer.handle(data, transaction, envelope);
    }
  }

  return {
    types,
    hasHandled: async (_id) => (await handled.exists({ _id })) !== null,
    handle: (events) =>
      transact(async (transaction): Promise<void> => {
        for (const event of await claimUnhandled(events)) {
          const span = {
            name: event.type,
            kind: 'event',
            traceparent: event.trace,
            about: event.data,
          } as const;
          await inSpan(span, () => dispatch(event, transaction));
        }
      }),
  };
}
