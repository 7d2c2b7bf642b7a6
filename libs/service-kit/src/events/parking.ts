import { createHash } from 'node:crypto';
import { readEnvelope } from '@tunlo/contracts/event';
import { mapPage, type Page, type PageRequest, pageOf } from '@tunlo/contracts/page';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import type { ParkedEvent, ReplayResult } from '@tunlo/contracts/upkeep-api';
import { type Connection, Schema } from 'mongoose';
import type { Clock } from '../clock.ts';
import type { Message } from '../nats/streams.ts';
import type { Inbox } from './inbox.ts';
import type { Tombstones } from './tombstones.ts';

type ParkedRow = Omit<ParkedEvent, 'id'> & { _id: string; payload: string; personId?: string };

/** JetStream has no dead-letter queue, so an event that keeps failing is kept here until it is replayed. */
export type Parking = {
  park(event: Message, error: unknown): Promise<void>;
  list(request: PageRequest): Promise<Page<ParkedEvent>>;
  count(): Promise<number>;
  replay(id: string, inbox: Inbox): Promise<ReplayResult>;
  forget(personId: string): Promise<void>;
};

const rowSchema = new Schema<ParkedRow>(
  { _id: String, type: String, payload: String, personId: String, error: String, parkedAt: String },
  { versionKey: false },
).index({ personId: 1 });

export function openParking(db: Connection, clock: Clock, tombstones: Tombstones): Parking {
  const parked = db.model('parked_events', rowSchema);

  return {
    async park({ type, payload, personId }: Message, error: unknown): Promise<void> {
      // Named by its content, since it may be too damaged to have an id.
      const id = createHash('sha256').update(payload).digest('hex').slice(0, 16);
      const row = { type, payload, personId, error: String(error).slice(0, 2000), parkedAt: clock.now() };
      await tombstones.unlessErased(personId, () =>
        parked.updateOne({ _id: id }, row, { upsert: true }).exec(),
      );
    },
    async list({ cursor, limit }: PageRequest): Promise<Page<ParkedEvent>> {
      const rows = await parked
        .find({ _id: { $gt: cursor ?? '' } })
        .sort({ _id: 1 })
        .limit(limit + 1)
        .lean();
      return mapPage(
        pageOf(rows, limit, (row: ParkedRow): string => row._id),
        ({ _id, type, error, parkedAt }: ParkedRow): ParkedEvent => ({ id: _id, type, error, parkedAt }),
      );
    },
    count: (): Promise<number> => parked.estimatedDocumentCount().exec(),
    async replay(id: string, inbox: Inbox): Promise<ReplayResult> {
      const row = await parked.findById(id).lean();
      if (!row) throw refuseCommonly('notFound');
      try {
        const { data, error } = readEnvelope(row.payload);
        if (error) throw error;
        await inbox.handle([data]);
      } catch (error) {
        return { handled: false, error: String(error) };
      }
      await parked.deleteOne({ _id: id });
      return { handled: true };
    },
    async forget(personId: string): Promise<void> {
      await parked.deleteMany({ personId });
    },
  };
}
