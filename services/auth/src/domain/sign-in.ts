import { type Caller, fieldsOf, roleOf } from '@tunlo/contracts/caller';
import { addMs, type Instant, MINUTE_MS } from '@tunlo/units/time';
import type { User } from './user.ts';

export type StaffRules = { STAFF_SECOND_FACTOR: 'optional' | 'required'; STAFF_IDLE_MINUTES?: number };

/** What a sign-in's token says. The role is left out while enrolling, so that an older replica grants none either. */
export function callerOf(
  user: Pick<User, 'id' | 'staff' | 'office' | 'secondFactor' | 'passwordByCodeAt'>,
  { id: signInId, byCodeAt }: { id: string; byCodeAt?: Instant },
  { STAFF_SECOND_FACTOR }: StaffRules,
): Caller {
  const caller = { userId: user.id, signInId, staff: null };
  // An older replica takes an accountant for a seller, and may have let them in by SMS code. That opens no console.
  if (byCodeAt) return { ...caller, byCode: true, byCodeAt };
  const role = roleOf(user);
  if (role && !user.secondFactor && STAFF_SECOND_FACTOR === 'required') return { ...caller, enrolling: true };
  const { staff, office } = fieldsOf(role);
  return { ...caller, staff, ...(office && { office }), byCodeAt: user.passwordByCodeAt };
}

/** Staff who have done nothing since this are idle. Null where no one ever is. */
export function idleBefore({ STAFF_IDLE_MINUTES }: StaffRules, now: Instant): Instant | null {
  return STAFF_IDLE_MINUTES ? addMs(now, -STAFF_IDLE_MINUTES * MINUTE_MS) : null;
}
