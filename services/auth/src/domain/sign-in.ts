import type { Caller } from '@tunlo/contracts/caller';
import { addMs, type Instant, MINUTE_MS } from '@tunlo/units/time';
import type { User } from './user.ts';

export type StaffRules = { STAFF_SECOND_FACTOR: 'optional' | 'required'; STAFF_IDLE_MINUTES?: number };

/** What a sign-in's token says. The role is left out while enrolling, so that an older replica grants none either. */
export function callerOf(
  {
    id: userId,
    staff,
    secondFactor,
    passwordByCodeAt,
  }: Pick<User, 'id' | 'staff' | 'secondFactor' | 'passwordByCodeAt'>,
  { id: signInId, byCodeAt }: { id: string; byCodeAt?: Instant },
  { STAFF_SECOND_FACTOR }: StaffRules,
): Caller {
  const enrolling = staff !== null && secondFactor === null && STAFF_SECOND_FACTOR === 'required';
  if (enrolling) return { userId, signInId, staff: null, enrolling };
  if (byCodeAt) return { userId, signInId, staff, byCode: true, byCodeAt };
  return { userId, signInId, staff, byCodeAt: passwordByCodeAt };
}

/** Staff who have done nothing since this are idle. Null where no one ever is. */
export function idleBefore({ STAFF_IDLE_MINUTES }: StaffRules, now: Instant): Instant | null {
  return STAFF_IDLE_MINUTES ? addMs(now, -STAFF_IDLE_MINUTES * MINUTE_MS) : null;
}
