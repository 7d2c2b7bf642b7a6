import type { Notification } from '@tunlo/contracts/notification/views';
import { mapPage, type Page, type PageRequest, pageOf } from '@tunlo/contracts/page';
import { newId } from '@tunlo/service-kit/ids';
import { direct } from '@tunlo/service-kit/store/direct';
import { DAY_MS, type Instant, SECOND_MS } from '@tunlo/units/time';
import { type Connection, Schema } from 'mongoose';
import type { News } from '../domain/news.ts';

const KEPT_MS = 365 * DAY_MS;

export type Notifications = {
  /** Answers with those that are new, and their ids. One whose reader has had its key before is left out. */
  add<T extends { news: News; at: Instant }>(items: readonly T[]): Promise<(T & { id: string })[]>;
  list(userId: string, page: PageRequest): Promise<Page<Notification>>;
  countUnread(userId: string, upTo: number): Promise<number>;
  markRead(userId: string, ids?: readonly string[]): Promise<void>;
  erase(userId: string): Promise<void>;
};

type Row = News & { _id: string; at: Instant; order: string; read: boolean; storedAt: Date };

const schema = new Schema<Row>(
  {
    _id: String,
    userId: String,
    key: String,
    topic: String,
    message: Schema.Types.Mixed,
    detail: Schema.Types.Mixed,
    link: String,
    at: String,
    // When it happened and then the id, so that news which arrives late still takes its place in the story.
    order: String,
    read: Boolean,
    storedAt: Date,
  },
  { versionKey: false },
)
  .index({ userId: 1, key: 1 }, { unique: true })
  .index({ userId: 1, order: -1 })
  .index({ userId: 1, read: 1 }, { partialFilterExpression: { read: false } })
  .index({ storedAt: 1 }, { expireAfterSeconds: KEPT_MS / SECOND_MS });

function view({ _id: id, topic, message, detail, link, at, read }: Row): Notification {
  return { id, topic, message, detail, link, at, read };
}

export function openNotifications(db: Connection): Notifications {
  const rows = db.model('notifications', schema);
  const whole = direct(rows);
  return {
    async add<T extends { news: News; at: Instant }>(items: readonly T[]): Promise<(T & { id: string })[]> {
      const named = items.map((item) => ({ ...item, id: newId() }));
      const added = await whole.upsertEach(
        named.map(({ news: { userId, key, ...told }, at, id }) => {
          const row = { ...told, _id: id, at, order: at + id, read: false, storedAt: new Date() };
          return { filter: { userId, key }, update: { $setOnInsert: row } };
        }),
      );
      return named.filter((_item, index) => added.has(index));
    },
    async list(userId: string, { cursor, limit }: PageRequest): Promise<Page<Notification>> {
      const filter = cursor ? { userId, order: { $lt: cursor } } : { userId };
      const found = await rows
        .find(filter)
        .sort({ order: -1 })
        .limit(limit + 1)
        .lean();
      const page = pageOf(found, limit, (last) => last.order);
      return mapPage(page, view);
    },
    countUnread: (userId: string, upTo: number): Promise<number> =>
      rows.countDocuments({ userId, read: false }, { limit: upTo }).exec(),
    async markRead(userId: string, ids?: readonly string[]): Promise<void> {
      await rows.updateMany({ userId, read: false, ...(ids && { _id: { $in: ids } }) }, { read: true });
    },
    async erase(userId: string): Promise<void> {
      await rows.deleteMany({ userId });
    },
  };
}
