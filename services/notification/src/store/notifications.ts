import { notification } from '@tunlo/contracts/notification/records';
import type { Notification } from '@tunlo/contracts/notification/views';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import { newId } from '@tunlo/service-kit/ids';
import { openCollection } from '@tunlo/service-kit/store/collection';
import { DAY_MS, type Instant, SECOND_MS } from '@tunlo/units/time';
import type { Connection } from 'mongoose';
import type { News } from '../domain/news.ts';

const KEPT_MS = 365 * DAY_MS;

export type Notifications = {
  /** Answers with its id, or with null if its reader has had its key before. */
  add(news: News, at: Instant): Promise<string | null>;
  has(userId: string, key: string): Promise<boolean>;
  list(userId: string, page: PageRequest): Promise<Page<Notification>>;
  countUnread(userId: string, upTo: number): Promise<number>;
  markRead(userId: string, ids?: readonly string[]): Promise<void>;
  erase(userId: string): Promise<void>;
};

export function openNotifications(db: Connection): Notifications {
  const rows = openCollection(db, {
    name: 'notifications',
    schema: notification,
    indexes: [
      [{ userId: 1, key: 1 }, { unique: true }],
      [{ userId: 1, order: -1 }],
      [{ userId: 1, read: 1 }, { partialFilterExpression: { read: false } }],
      [{ storedAt: 1 }, { expireAfterSeconds: KEPT_MS / SECOND_MS }],
    ],
  });
  return {
    async add({ userId, key, topic, message, detail, link }, at) {
      const [_id, content] = [newId(), { topic, message, detail, link }];
      // In order of when it happened, so that news which arrives late still takes its place in the story.
      const $setOnInsert = { ...content, _id, at, order: at + _id, read: false, storedAt: new Date() };
      const { upsertedCount } = await rows.model.updateOne(
        { userId, key },
        { $setOnInsert },
        { upsert: true },
      );
      return upsertedCount > 0 ? _id : null;
    },
    has: async (userId, key) => (await rows.model.exists({ userId, key })) !== null,
    list: (userId, page) => rows.page({ userId }, { by: 'order', direction: -1, unique: true }, page),
    countUnread: (userId, limit) => rows.model.countDocuments({ userId, read: false }, { limit }).exec(),
    async markRead(userId, ids) {
      await rows.model.updateMany({ userId, read: false, ...(ids && { _id: { $in: ids } }) }, { read: true });
    },
    erase: (userId) => rows.remove({ userId }),
  };
}
