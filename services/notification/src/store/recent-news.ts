import { direct } from '@tunlo/service-kit/store/direct';
import { DAY_MS, SECOND_MS } from '@tunlo/units/time';
import { type Connection, Schema } from 'mongoose';
import type { RecentNews } from '../domain/text-allowance.ts';

export type RecentNewsStore = {
  of(userIds: readonly string[]): Promise<Map<string, RecentNews>>;
  save(byUser: ReadonlyMap<string, RecentNews>): Promise<void>;
  erase(userId: string): Promise<void>;
};

type Row = { _id: string; recent: RecentNews; storedAt: Date };

const schema = new Schema<Row>({ _id: String, recent: Object, storedAt: Date }, { versionKey: false }).index(
  { storedAt: 1 },
  { expireAfterSeconds: DAY_MS / SECOND_MS },
);

export function openRecentNews(db: Connection): RecentNewsStore {
  const model = db.model('recent_news', schema);
  const rows = direct<Row>(model);
  return {
    of: async (userIds) => new Map((await rows.byIds(userIds)).map(({ _id, recent }) => [_id, recent])),
    save: (byUser) => rows.save([...byUser].map(([_id, recent]) => ({ _id, recent, storedAt: new Date() }))),
    async erase(userId: string): Promise<void> {
      await model.deleteOne({ _id: userId });
    },
  };
}
