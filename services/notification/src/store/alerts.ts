import { type Connection, Schema } from 'mongoose';

export type Alerts = {
  /** Records the key, and says whether it is new. */
  add(key: string): Promise<boolean>;
};

export function openAlerts(db: Connection): Alerts {
  const alerts = db.model('alerts', new Schema({ _id: String, raisedAt: Date }, { versionKey: false }));
  return {
    async add(key: string): Promise<boolean> {
      const result = await alerts.updateOne(
        { _id: key },
        { $setOnInsert: { raisedAt: new Date() } },
        { upsert: true },
      );
      return result.upsertedCount > 0;
    },
  };
}
