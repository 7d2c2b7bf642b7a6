import { type EventType, envelope } from '@tunlo/contracts/event';
import { type Connection, Schema } from 'mongoose';
import { EVENT_LIFE_MS } from '../nats/streams.ts';
import { direct } from '../store/direct.ts';
import { inSpan } from '../telemetry/spans.ts';
import type { Transact, Transaction } from '../transaction.ts';
import type { Consumer, EventMeta } from './consumer.ts';
import type { Tombstones } from './tombstones.ts';

export type Incoming = EventMeta & {
  type: string;
  data: unknown;
  personId: string | undefined;
  trace?: string;
};

/** The event comes from a later release. It waits for a copy of this service that has been upgraded. */
export class TooNewError extends Error {
  override readonly name = 'TooNewError';
}

export type Inbox = {
  wants(type: string): boolean;
  /** Throws if the payload is not an event that this service can read. */
  read(payload: string): Incoming;
  /** Handles those not handled before, all in one transaction. */
  handle(events: readonly Incoming[]): Promise<void>;
};

/** An event can be published again as its outbox row expires, and then lives as long again in the stream. */
const REMEMBER_SECONDS = (2 * EVENT_LIFE_MS) / 1000;

const handledSchema = new Schema({ _id: String, at: Date }, { versionKey: false }).index(
  { at: 1 },
  { expireAfterSeconds: REMEMBER_SECONDS },
);

export function openInbox(
  db: Connection,
  transact: Transact,
  tombstones: Tombstones,
  consumers: readonly Consumer[],
): Inbox {
  const handled = direct(db.model('handled_events', handledSchema));
  const types = new Map(consumers.map(({ event }: Consumer): [string, EventType] => [event.type, event]));

  async function claimUnhandled(events: readonly Incoming[]): Promise<Incoming[]> {
    const fresh = new Map(events.map((event: Incoming): [string, Incoming] => [event.id, event]));
    for (const { _id } of await handled.byIds([...fresh.keys()])) {
      fresh.delete(_id);
    }
    const rows = [...fresh.keys()].map((id: string) => ({ _id: id, at: new Date() }));
    await handled.insert(rows);
    return [...fresh.values()];
  }

  async function dispatch(
    { id, at, type, data, personId }: Incoming,
    transaction: Transaction,
  ): Promise<void> {
    if (personId !== undefined && (await tombstones.isErased(personId))) return;
    for (const consumer of consumers) {
      if (consumer.event.type === type) await consumer.handle(data, transaction, { id, at });
    }
  }

  return {
    wants: (type: string): boolean => types.has(type),
    read(payload: string): Incoming {
      const { id, at, type, version, trace, data: raw } = envelope.parse(JSON.parse(payload));
      const event = types.get(type);
      if (!event) throw new Error(`Nothing here consumes ${type}`);
      if (version > event.version)
        throw new TooNewError(`${type} version ${version} is from a later release`);
      const data = event.schema.parse(raw);
      return { id, at, type, trace, data, personId: event.personOf?.(data) };
    },
    handle: (events: readonly Incoming[]): Promise<void> =>
      transact(async (transaction: Transaction): Promise<void> => {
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
