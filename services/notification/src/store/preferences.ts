import {
  type Channel,
  defaultPreferences,
  type Preferences,
  type Topic,
  topics,
} from '@tunlo/contracts/notification/preferences';
import { direct } from '@tunlo/service-kit/store/direct';
import { type Connection, Schema } from 'mongoose';

export type Choice = { topic: Topic; channel: Channel; on: boolean };

export type PreferenceStore = {
  of(userId: string): Promise<Preferences>;
  ofMany(userIds: readonly string[]): Promise<(userId: string) => Preferences>;
  set(userId: string, choice: Choice): Promise<void>;
  erase(userId: string): Promise<void>;
};

/** Only the boxes that a person has touched. The rest follow the defaults. */
type Row = { _id: string; chosen: Partial<Record<Topic, Partial<Record<Channel, boolean>>>> };

const schema = new Schema<Row>({ _id: String, chosen: Schema.Types.Mixed }, { versionKey: false });

export function openPreferences(db: Connection): PreferenceStore {
  const rows = db.model('preferences', schema);
  const whole = direct<Row>(rows);

  async function ofMany(userIds: readonly string[]): Promise<(userId: string) => Preferences> {
    const found = await whole.byIds(userIds);
    return (userId: string): Preferences => {
      const row = found.find(({ _id }) => _id === userId);
      const preferences = { ...defaultPreferences };
      for (const topic of topics) preferences[topic] = { ...preferences[topic], ...row?.chosen[topic] };
      return preferences;
    };
  }

  return {
    ofMany,
    of: async (userId: string): Promise<Preferences> => (await ofMany([userId]))(userId),
    async set(userId: string, { topic, channel, on }: Choice): Promise<void> {
      await rows.updateOne(
        { _id: userId },
        { $set: { [`chosen.${topic}.${channel}`]: on } },
        { upsert: true },
      );
    },
    async erase(userId: string): Promise<void> {
      await rows.deleteOne({ _id: userId });
    },
  };
}
