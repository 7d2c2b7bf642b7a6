import type { Migration } from '@tunlo/service-kit/store/migrations';
import type { Connection } from 'mongoose';
import { nameKey } from '../domain/name-key.ts';

type NamedRow = { _id: string; names: { en: string }; nameKey: string };

/** A key of version 1 has no signs, so a stored `Grade A+` would keep `Grade A` out. */
async function rekeyNames(db: Connection): Promise<void> {
  const products = db.collection<NamedRow>('products');
  for await (const { _id, names } of products.find({ _id: { $gt: '' } })) {
    await products.updateOne({ _id, 'names.en': names.en }, { $set: { nameKey: nameKey(names.en) } });
  }
}

export const migrations: readonly Migration[] = [{ onlyAdds: true, run: rekeyNames }];
