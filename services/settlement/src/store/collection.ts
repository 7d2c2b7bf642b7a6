import { type Page, type PageRequest, pageOf } from '@tunlo/contracts/page';
import { DURABLE } from '@tunlo/service-kit/store/database';
import { direct } from '@tunlo/service-kit/store/direct';
import { type Connection, type IndexDefinition, type IndexOptions, type mongo, Schema } from 'mongoose';

export type Filter = Record<string, unknown>;
type Sort = Record<string, 1 | -1>;
type Index = [IndexDefinition, IndexOptions?];

/** Lists are in order of one text field, then of id. */
export type Order<T> = { by: keyof T & string; direction: 1 | -1 };

/** Matches a text field that is not null, in a form that a partial index accepts. */
export const IS_SET = { $gt: '' };

export const whereSet = (field: string): IndexOptions => ({ partialFilterExpression: { [field]: IS_SET } });

/** Whole records in and out. The domain's types say what is in them, so the schema says only how to find them. */
export type Collection<T> = {
  get(id: string): Promise<T | null>;
  byIds(ids: readonly string[]): Promise<T[]>;
  find(filter: Filter, limit: number, sort?: Sort): Promise<T[]>;
  /** Leaves out what a crash of the database could still take back. */
  findDurable(filter: Filter, limit: number, sort: Sort): Promise<T[]>;
  page(filter: Filter, order: Order<T>, request: PageRequest): Promise<Page<T>>;
  count(filter: Filter, atMost: number): Promise<number>;
  insert(records: readonly T[]): Promise<void>;
  save(records: readonly T[]): Promise<void>;
  /** Answers how many changed. */
  update(filter: Filter, update: Filter): Promise<number>;
  upsert(updates: readonly { id: string; update: Filter }[]): Promise<void>;
  remove(filter: Filter): Promise<void>;
};

function after<T>({ by, direction }: Order<T>, cursor: string): Filter {
  const [value = '', id = ''] = Buffer.from(cursor, 'base64url').toString().split('\n');
  const [beyond, from] = direction === 1 ? ['$gt', '$gte'] : ['$lt', '$lte'];
  if (by === 'id') return { _id: { [beyond]: value } };
  return { [by]: { [from]: value }, $or: [{ [by]: { [beyond]: value } }, { _id: { [beyond]: id } }] };
}

export function openCollection<T extends { id: string }>(
  db: Connection,
  name: string,
  indexes: Index[] = [],
): Collection<T> {
  const options = {
    strict: false,
    strictQuery: false,
    versionKey: false,
    id: false,
    minimize: false,
  } as const;
  const schema = new Schema({ _id: String }, options);
  for (const [fields, indexOptions] of indexes) schema.index(fields, indexOptions);
  const model = db.model(name, schema);
  const rows = direct(model);

  const stored = ({ id, ...fields }: T): { _id: string } => ({ _id: id, ...fields });

  async function find(filter: Filter, limit: number, sort?: Sort, more?: mongo.FindOptions): Promise<T[]> {
    const documents = await rows.find(filter, { limit, sort, batchSize: limit, ...more });
    return documents.map(({ _id, ...fields }) => ({ id: _id, ...fields }) as unknown as T);
  }

  return {
    find,
    findDurable: (filter, limit, sort) => find(filter, limit, sort, { readConcern: { level: DURABLE } }),
    get: async (id) => (await find({ _id: id }, 1))[0] ?? null,
    byIds: async (ids) => (ids.length > 0 ? find({ _id: { $in: ids } }, ids.length) : []),
    count: (filter, atMost) => model.countDocuments(filter, { limit: atMost }).exec(),
    async page(filter, order, { cursor, limit }) {
      const { by, direction } = order;
      const sort = by === 'id' ? { _id: direction } : { [by]: direction, _id: direction };
      const found = await find(cursor ? { $and: [filter, after(order, cursor)] } : filter, limit + 1, sort);
      return pageOf(found, limit, (last) =>
        Buffer.from(by === 'id' ? last.id : `${last[by]}\n${last.id}`).toString('base64url'),
      );
    },
    insert: (records) => rows.insert(records.map(stored)),
    save: (records) => rows.save(records.map(stored)),
    update: async (filter, update) => (await model.updateMany(filter, update)).modifiedCount,
    async upsert(updates) {
      if (updates.length === 0) return;
      await model.bulkWrite(
        updates.map(({ id, update }) => ({ updateOne: { filter: { _id: id }, update, upsert: true } })),
      );
    },
    async remove(filter) {
      await model.deleteMany(filter);
    },
  };
}
