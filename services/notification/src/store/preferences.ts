import {
  type Channel,
  defaultPreferences,
  type Preferences,
  type Topic,
  topics,
} from '@tunlo/contracts/notification/preferences';
import { openCollection } from '@tunlo/service-kit/store/collection';
import type { Connection } from 'mongoose';
import * as z from 'zod';

export type Choice = { topic: Topic; channel: Channel; on: boolean };

export type PreferenceStore = {
  of(userId: string): Promise<Preferences>;
  set(userId: string, choice: Choice): Promise<void>;
  erase(userId: string): Promise<void>;
};

/** Only the boxes that a person has touched. The rest follow the defaults. */
const schema = z.object({
  chosen: z.record(z.string(), z.object({ sms: z.boolean(), email: z.boolean() }).partial()),
});

export function openPreferences(db: Connection): PreferenceStore {
  const rows = openCollection(db, { name: 'preferences', schema });
  return {
    async of(userId) {
      const row = await rows.get(userId);
      const preferences = { ...defaultPreferences };
      for (const topic of topics) preferences[topic] = { ...preferences[topic], ...row?.chosen[topic] };
      return preferences;
    },
    async set(userId, { topic, channel, on }) {
      await rows.model.updateOne({ _id: userId }, { [`chosen.${topic}.${channel}`]: on }, { upsert: true });
    },
    erase: (userId) => rows.remove({ _id: userId }),
  };
}
