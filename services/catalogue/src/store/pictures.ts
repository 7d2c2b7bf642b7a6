import { type Connection, Schema } from 'mongoose';
import { plainPicture } from '../pictures/plain-picture.ts';
import type { StoredPicture } from '../pictures/prepare.ts';

type Row = { _id: string; contentType: string; bytes: Buffer };

export type Pictures = {
  find(hash: string): Promise<StoredPicture | null>;
  /** False if it was there already. */
  add(picture: StoredPicture): Promise<boolean>;
};

const schema = new Schema<Row>({ _id: String, contentType: String, bytes: Buffer }, { versionKey: false });

export function openPictures(db: Connection): Pictures {
  const rows = db.model('pictures', schema);
  return {
    async find(hash: string): Promise<StoredPicture | null> {
      if (hash === plainPicture.hash) return plainPicture;
      const row = await rows.findById(hash);
      return row && { hash, contentType: row.contentType, bytes: row.bytes };
    },
    async add({ hash, ...content }: StoredPicture): Promise<boolean> {
      const { upsertedCount } = await rows.updateOne(
        { _id: hash },
        { $setOnInsert: content },
        { upsert: true },
      );
      return upsertedCount > 0;
    },
  };
}
