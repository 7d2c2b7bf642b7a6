import { refuse } from '@tunlo/contracts/auth/refusals';
import { staffRoles } from '@tunlo/contracts/caller';
import type { PageRequest } from '@tunlo/contracts/page';
import { isDuplicateKey } from '@tunlo/service-kit/store/errors';
import { type Connection, Schema } from 'mongoose';
import { keyOfTerm, searchKeysOf } from '../domain/search.ts';
import type { SignInName } from '../domain/sign-in-name.ts';
import type { User } from '../domain/user.ts';

type Stored = Omit<User, 'id'> & { _id: string };
type Row = Stored & { searchKeys: string[]; locks: number };

export type UserSearch = PageRequest & { terms: readonly string[]; staffOnly: boolean };

export type Users = {
  get(id: string): Promise<User | null>;
  getMany(ids: readonly string[]): Promise<User[]>;
  byName(name: SignInName): Promise<User | null>;
  /** Newest first, with one row more than the limit. */
  search(search: UserSearch): Promise<User[]>;
  /** Reads a user so that any other transaction that changes them conflicts with this one. */
  lock(id: string): Promise<User | null>;
  /** Counts the operators, locking them all, so that two cannot each leave the other as the last. */
  lockOperators(): Promise<number>;
  save(user: User): Promise<void>;
  remove(id: string): Promise<void>;
};

const schema = new Schema<Row>(
  {
    _id: String,
    version: Number,
    username: String,
    email: String,
    passwordHash: String,
    firstName: String,
    lastName: String,
    about: String,
    gender: String,
    address: String,
    state: String,
    country: String,
    phone: String,
    phoneProved: Boolean,
    phoneRecoversFrom: String,
    language: String,
    staff: String,
    joinedAt: String,
    searchKeys: [String],
    locks: Number,
  },
  { versionKey: false },
)
  .index({ username: 1 }, { unique: true })
  .index({ email: 1 }, { unique: true })
  .index({ phone: 1 }, { unique: true, partialFilterExpression: { phoneProved: true } })
  .index({ searchKeys: 1, _id: -1 })
  .index({ staff: 1, _id: -1 });

const projection = { searchKeys: 0, locks: 0 } as const;

function userOf({ _id, ...fields }: Stored): User {
  return { id: _id, ...fields };
}

/** A term too long to be a stored key is found by its start, then checked against the whole word. */
function conditionsOf(term: string): { searchKeys: string | RegExp }[] {
  const key = keyOfTerm(term);
  if (key === term) return [{ searchKeys: key }];
  return [{ searchKeys: key }, { searchKeys: new RegExp(`^${term.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}`) }];
}

/** Turns a unique index's refusal into the form's. It goes around the transaction, not inside it. */
export async function refusingTaken<T>(saving: Promise<T>): Promise<T> {
  try {
    return await saving;
  } catch (error) {
    if (isDuplicateKey(error, 'email')) throw refuse('emailTaken').at('email');
    if (isDuplicateKey(error, 'username')) throw refuse('usernameTaken').at('username');
    throw error;
  }
}

export function openUsers(db: Connection): Users {
  const users = db.model('users', schema);

  async function one(found: PromiseLike<Stored | null>): Promise<User | null> {
    const row = await found;
    return row && userOf(row);
  }

  return {
    get: (id: string): Promise<User | null> => one(users.findById(id, projection).lean()),
    async getMany(ids: readonly string[]): Promise<User[]> {
      return (await users.find({ _id: { $in: [...ids] } }, projection).lean()).map(userOf);
    },
    byName({ kind, value }: SignInName): Promise<User | null> {
      const filter = kind === 'phone' ? { phone: value, phoneProved: true } : { [kind]: value };
      return one(users.findOne(filter, projection).lean());
    },
    async search({ terms, staffOnly, cursor, limit }: UserSearch): Promise<User[]> {
      const filter = {
        ...(terms.length > 0 && { $and: terms.flatMap(conditionsOf) }),
        ...(staffOnly && { staff: { $in: [...staffRoles] } }),
        ...(cursor && { _id: { $lt: cursor } }),
      };
      const rows = await users
        .find(filter, projection)
        .sort({ _id: -1 })
        .limit(limit + 1)
        .lean();
      return rows.map(userOf);
    },
    lock: (id: string): Promise<User | null> =>
      one(users.findByIdAndUpdate(id, { $inc: { locks: 1 } }, { projection }).lean()),
    async lockOperators(): Promise<number> {
      return (await users.updateMany({ staff: 'operator' }, { $inc: { locks: 1 } })).matchedCount;
    },
    async save({ id, ...fields }: User): Promise<void> {
      await users.updateOne({ _id: id }, { ...fields, searchKeys: searchKeysOf(fields) }, { upsert: true });
    },
    async remove(id: string): Promise<void> {
      await users.deleteOne({ _id: id });
    },
  };
}
