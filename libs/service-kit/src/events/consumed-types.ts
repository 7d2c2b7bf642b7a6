import type { EventType } from '@tunlo/contracts/event';
import { eventTypes } from '@tunlo/contracts/event-types';
import { type Connection, Schema } from 'mongoose';

/**
 * Every type of event that any release of this service has consumed. A replica registers its own before it
 * subscribes. From then on older replicas keep that type for it, and what they dropped earlier is in the stream.
 */
export type ConsumedTypes = {
  register(): Promise<void>;
  /** Of these types, those that this release has heard of and that no release consumes. */
  ignorable(types: readonly string[]): Promise<string[]>;
  /** Those of this replica's types whose earlier events have yet to be fetched from the stream. */
  toReplay(): Promise<EventType[]>;
  markReplayed(event: EventType): Promise<void>;
};

const schema = new Schema({ _id: String, replayed: Boolean }, { versionKey: false });

export function openConsumedTypes(db: Connection, own: ReadonlyMap<string, EventType>): ConsumedTypes {
  const rows = db.model('consumed_types', schema);

  return {
    async register() {
      const update = { $setOnInsert: { replayed: false } };
      await rows.bulkWrite(
        [...own.keys()].map((_id) => ({ updateOne: { filter: { _id }, update, upsert: true } })),
      );
    },
    async ignorable(types) {
      const unwanted = types.filter((type) => eventTypes.has(type) && !own.has(type));
      if (unwanted.length === 0) return [];
      const wantedElsewhere = await rows.distinct('_id', { _id: { $in: unwanted } });
      return unwanted.filter((type) => !wantedElsewhere.includes(type));
    },
    async toReplay() {
      const types = await rows.distinct('_id', { _id: { $in: [...own.keys()] }, replayed: false });
      return types.flatMap((type) => own.get(type) ?? []);
    },
    async markReplayed({ type }) {
      await rows.updateOne({ _id: type }, { replayed: true });
    },
  };
}
