import type { UserSnapshot } from '@tunlo/contracts/auth/events';
import type { Person, Profile } from '@tunlo/contracts/auth/views';

export type User = Profile & { version: number; passwordHash: string };

export type UserChange = Partial<Omit<User, 'id' | 'username' | 'version' | 'joinedAt'>>;

export function profileOf({ version, passwordHash, ...profile }: User): Profile {
  return profile;
}

export function personOf({ id, username, firstName, lastName }: User): Person {
  return { id, username, firstName, lastName };
}

export function snapshotOf(user: User): UserSnapshot {
  const { version, email, phone, phoneProved, language, staff } = user;
  return { ...personOf(user), version, email, phone, phoneProved, language, staff };
}

/** The next version of a user, or the same user if nothing differs. A proof does not follow a new number. */
export function changed(user: User, change: UserChange): User {
  const differences = Object.entries(change).filter(
    ([field, value]: [string, unknown]): boolean =>
      value !== undefined && value !== user[field as keyof UserChange],
  );
  if (differences.length === 0) return user;
  const next: User = { ...user, ...Object.fromEntries(differences), version: user.version + 1 };
  return next.phone === user.phone ? next : { ...next, phoneProved: change.phoneProved ?? false };
}
