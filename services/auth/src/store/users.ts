import { refuse } from '@tunlo/contracts/auth/refusals';
import { officeRoles, staffRoles } from '@tunlo/contracts/caller';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import { type Index, openCollection } from '@tunlo/service-kit/store/collection';
import { isDuplicateKey } from '@tunlo/service-kit/store/errors';
import { NEWEST_FIRST } from '@tunlo/service-kit/store/order';
import type { Connection } from 'mongoose';
import { keyOfTerm, searchKeysOf } from '../domain/search.ts';
import type { SignInName } from '../domain/sign-in-name.ts';
import { type User, userSchema } from '../domain/user.ts';
import { notGiven, withFillers, withoutFillers } from './not-given.ts';

export type UserSearch = PageRequest & { terms: readonly string[]; staffOnly: boolean };

export type Users = {
  get(id: string): Promise<User | null>;
  getMany(ids: readonly string[]): Promise<User[]>;
  byName(name: SignInName): Promise<User | null>;
  /** Newest first. */
  search(search: UserSearch): Promise<Page<User>>;
  /** Reads a user so that any other transaction that changes them conflicts with this one. */
  lock(id: string): Promise<User | null>;
  /** Counts the operators, locking them all, so that two cannot each leave the other as the last. */
  lockOperators(): Promise<number>;
  save(user: User): Promise<void>;
  remove(id: string): Promise<void>;
};

const indexes: Index[] = [
  [{ username: 1 }, { unique: true }],
  [{ email: 1 }, { unique: true }],
  [{ phone: 1 }, { unique: true, partialFilterExpression: { phoneProved: true } }],
  [{ searchKeys: 1, _id: -1 }],
  [{ staff: 1, _id: -1 }],
  [{ office: 1, _id: -1 }],
];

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
  const users = openCollection(db, {
    name: 'users',
    schema: userSchema.extend({ notGiven }).transform(withoutFillers),
    toRow(user: User) {
      const { id, ...fields } = withFillers(user);
      return { _id: id, ...fields, searchKeys: searchKeysOf(user) };
    },
    indexes,
  });
  const locking = { $inc: { locks: 1 } };

  return {
    get: users.get,
    getMany: users.byIds,
    save: users.save,
    remove: (id) => users.remove({ _id: id }),
    byName: ({ kind, value }) =>
      users.findOne(kind === 'phone' ? { phone: value, phoneProved: true } : { [kind]: value }),
    search({ terms, staffOnly, ...request }) {
      const filter = {
        ...(terms.length > 0 && { $and: terms.flatMap(conditionsOf) }),
        ...(staffOnly && { $or: [{ staff: { $in: staffRoles } }, { office: { $in: officeRoles } }] }),
      };
      return users.page(filter, NEWEST_FIRST, request);
    },
    async lock(id) {
      const row = await users.model.findByIdAndUpdate(id, locking).lean();
      return row && users.parse(row);
    },
    lockOperators: async () => (await users.model.updateMany({ staff: 'operator' }, locking)).matchedCount,
  };
}
