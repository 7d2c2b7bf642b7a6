import type { Envelope, EventType } from '@tunlo/contracts/event';
import type { ServiceName } from '@tunlo/contracts/services';
import { type Connection, type mongo, Schema } from 'mongoose';
import { inBatches } from '../batches.ts';
import type { Clock } from '../clock.ts';
import { newId } from '../ids.ts';
import type { Job } from '../jobs.ts';
import type { Logger } from '../log.ts';
import type { Bus } from '../nats/bus.ts';
import { EVENT_LIFE_MS, type Outgoing } from '../nats/streams.ts';
import { DURABLE } from '../store/database.ts';
import { currentTrace } from '../telemetry/spans.ts';
import type { EventMeta } from './consumer.ts';

const UNPUBLISHED = '';
const SWEEP_SIZE = 200;

/**
 * MongoDB is the record and NATS the transport. A row is kept after it is published, with the epoch of the
 * stream that took it, so that a stream which is lost and made again is filled again.
 */
export type OutboxRow = Omit<Outgoing, 'id'> & {
  _id: string;
  epoch: string;
  /** How long that stream was known to be, once it had the row. */
  sequence?: number;
  storedAt: Date;
  expiresAt?: Date;
};

export type EmitOptions = Pick<EventMeta, 'republished'>;

export type Outbox = {
  rowFor<Data>(event: EventType<Data>, data: Data, options?: EmitOptions): OutboxRow;
  store(rows: readonly OutboxRow[]): Promise<void>;
  /** The quick path, straight after a commit. Whatever it misses, the relay finds. */
  publishSoon(rows: readonly OutboxRow[]): void;
  relay: Job;
  unpublished(): Promise<{ count: number; oldestAt: Date | null }>;
  forget(personId: string): Promise<void>;
  /** Publishes at once what has been committed so far. */
  drain(): Promise<void>;
};

export function toOutgoing<Data>(event: EventType<Data>, data: Data, meta: EventMeta): Outgoing {
  // Parsing also strips whatever the contract does not name, so no stray field can leak.
  const envelope: Envelope = {
    ...meta,
    type: event.type,
    version: event.version,
    trace: currentTrace(),
    data: event.schema.parse(data),
  };
  return {
    id: meta.id,
    type: event.type,
    personId: event.personOf?.(data),
    payload: JSON.stringify(envelope),
  };
}

const rowSchema = new Schema<OutboxRow>(
  {
    _id: String,
    type: String,
    personId: String,
    payload: String,
    epoch: String,
    sequence: Number,
    storedAt: Date,
    expiresAt: Date,
  },
  { versionKey: false },
)
  .index({ epoch: 1, _id: 1 })
  .index({ epoch: 1, sequence: -1 })
  .index({ personId: 1 }, { partialFilterExpression: { personId: { $exists: true } } })
  .index({ expiresAt: 1 }, { expireAfterSeconds: 0, sparse: true });

export function openOutbox(
  service: ServiceName,
  db: Connection,
  bus: Bus,
  clock: Clock,
  log: Logger,
): Outbox {
  const outbox = db.model('outbox', rowSchema);
  let knownEpoch: string | undefined;
  // NATS may have lost power. New events would make its stream long enough again, so it is checked before any is sent.
  bus.onConnect((): void => {
    knownEpoch = undefined;
  });

  /** A stream that has gone backwards is treated as a lost one. */
  async function soundEpoch(): Promise<string> {
    const epoch = await bus.streams.ensure(service);
    const furthest = await outbox
      .findOne({ epoch }, 'sequence')
      .sort({ sequence: -1 })
      .readConcern(DURABLE)
      .lean();
    if (!(await bus.streams.removeIfShort(service, epoch, furthest?.sequence ?? 0))) return epoch;
    log.warn('The stream had lost its latest events, and is being filled again');
    return bus.streams.ensure(service);
  }

  async function publish(
    rows: readonly OutboxRow[],
    writeConcern: mongo.WriteConcernSettings,
  ): Promise<void> {
    knownEpoch ??= await soundEpoch();
    // Read before publishing: should the stream be replaced meanwhile, these rows are merely sent again.
    const epoch = knownEpoch;
    const sequences = await Promise.all(
      rows.map((row: OutboxRow) => bus.streams.publish(service, { ...row, id: row._id })),
    );
    await outbox.updateMany(
      { _id: { $in: rows.map((row: OutboxRow): string => row._id) } },
      {
        $set: { epoch, sequence: Math.max(...sequences) },
        $min: { expiresAt: new Date(Date.now() + EVENT_LIFE_MS) },
      },
      { writeConcern },
    );
  }

  const committed = inBatches(SWEEP_SIZE, (rows: OutboxRow[]) =>
    publish(rows, { w: 1, j: false }).catch((err: unknown): void => {
      knownEpoch = undefined;
      log.warn({ err }, 'Events were left for the relay');
    }),
  );

  async function missingFromStream(limit: number): Promise<OutboxRow[]> {
    if (!bus.isConnected()) return [];
    knownEpoch = await soundEpoch();
    return outbox
      .find({ epoch: { $ne: knownEpoch } })
      .sort({ epoch: 1, _id: 1 })
      .limit(limit)
      .readConcern(DURABLE)
      .lean();
  }

  async function sweep(): Promise<'more' | undefined> {
    const rows = await missingFromStream(SWEEP_SIZE);
    // The next sweep must see these marks.
    if (rows.length > 0) await publish(rows, { w: DURABLE });
    return rows.length === SWEEP_SIZE ? 'more' : undefined;
  }

  return {
    rowFor<Data>(event: EventType<Data>, data: Data, options?: EmitOptions): OutboxRow {
      if (!event.producers.includes(service))
        throw new Error(`${event.type} is not for ${service} to publish`);
      const { id, ...message } = toOutgoing(event, data, { id: newId(), at: clock.now(), ...options });
      return { _id: id, ...message, epoch: UNPUBLISHED, storedAt: new Date() };
    },
    async store(rows: readonly OutboxRow[]): Promise<void> {
      if (rows.length > 0) await outbox.insertMany(rows, { lean: true });
    },
    publishSoon(rows: readonly OutboxRow[]): void {
      if (bus.isConnected()) committed.add(...rows);
    },
    relay: {
      name: 'relay',
      everyMs: 3000,
      hasWork: async () => (await missingFromStream(1)).length > 0,
      run: sweep,
    },
    async unpublished(): Promise<{ count: number; oldestAt: Date | null }> {
      const count = await outbox.countDocuments({ epoch: UNPUBLISHED });
      const oldest = count > 0 ? await outbox.findOne({ epoch: UNPUBLISHED }).sort({ _id: 1 }).lean() : null;
      return { count, oldestAt: oldest?.storedAt ?? null };
    },
    async forget(personId: string): Promise<void> {
      // A row that waits its turn would otherwise reach the stream after the stream was purged.
      committed.add(
        ...committed.takeWaiting().filter((row: OutboxRow): boolean => row.personId !== personId),
      );
      await outbox.deleteMany({ personId });
    },
    drain: committed.flush,
  };
}
