import type { UserSnapshot } from '@tunlo/contracts/auth/events';
import { profileSchema } from '@tunlo/contracts/auth/profile';
import type { Person, Profile } from '@tunlo/contracts/auth/views';
import { instant, sealed, wholeNumber } from '@tunlo/contracts/event-fields';
import { addMs, DAY_MS, type Instant } from '@tunlo/units/time';
import * as z from 'zod';
import { secondFactorSchema } from './second-factor.ts';

export const userSchema = profileSchema.extend({
  version: wholeNumber,
  passwordHash: z.string(),
  /** When the password was last set on the strength of an SMS code, if it ever was. */
  passwordByCodeAt: instant.optional(),
  /** From when the phone, if proved, may reset the password. Null from a change of number until its proof. */
  phoneRecoversFrom: instant.nullable(),
  /** The id of the command that made the account, by which a repeat of it is known. */
  registrationId: z.string().nullable().default(null),
  secondFactor: secondFactorSchema.nullable().default(null),
  /** A secret that has been shown, and whose first code is awaited. */
  pendingSecondFactor: sealed.nullable().default(null),
});
export type User = z.infer<typeof userSchema>;

export type UserChange = Partial<Omit<User, 'id' | 'username' | 'version' | 'joinedAt'>>;

/** A well-formed hash that no password has, so that checking one against it takes as long as any other. */
export const NO_PASSWORD = `$argon2id$v=19$m=19456,t=2,p=1$${'A'.repeat(22)}$${'A'.repeat(43)}`;

export function hasPassword({ passwordHash }: Pick<User, 'passwordHash'>): boolean {
  return passwordHash !== NO_PASSWORD;
}

export function profileOf({
  version,
  passwordHash,
  passwordByCodeAt,
  phoneRecoversFrom,
  registrationId,
  secondFactor,
  pendingSecondFactor,
  ...profile
}: User): Profile {
  return hasPassword({ passwordHash }) ? profile : { ...profile, passwordless: true };
}

export function personOf({ id, username, firstName, lastName }: User): Person {
  return { id, username, firstName, lastName };
}

export function snapshotOf(user: User): UserSnapshot {
  const { version, email, phone, phoneProved, language, staff, office, state, businessName } = user;
  return {
    ...personOf(user),
    version,
    email,
    phone,
    phoneProved,
    language,
    staff,
    ...(office && { office }),
    ...(state && { state }),
    ...(businessName && { businessName }),
  };
}

/** The next version of a user, or the same user if nothing differs. A proof does not follow a new number. */
export function changed(user: User, change: UserChange): User {
  const differences = Object.entries(change).filter(
    ([field, value]: [string, unknown]): boolean =>
      value !== undefined && value !== user[field as keyof UserChange],
  );
  if (differences.length === 0) return user;
  const next: User = { ...user, ...Object.fromEntries(differences), version: user.version + 1 };
  if (next.phone === user.phone) return next;
  const { phoneProved = false, phoneRecoversFrom = null } = change;
  return { ...next, phoneProved, phoneRecoversFrom };
}

/**
 * Whoever holds a signed-in phone can prove a number of their own. So only the number given at registration
 * can reset the password at once; any other waits a day, in which the owner is told.
 * Someone with no password has no other way in, and gave a code from their old number, so they do not wait.
 */
export function recoveryStart(user: User, phone: string, now: Instant): Instant {
  if (!hasPassword(user)) return now;
  return (phone === user.phone && user.phoneRecoversFrom) || addMs(now, DAY_MS);
}

export function recoversByPhone({ phoneRecoversFrom }: User, now: Instant): boolean {
  return phoneRecoversFrom !== null && phoneRecoversFrom <= now;
}
