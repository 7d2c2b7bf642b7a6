import { type Role, roleOf } from '@tunlo/contracts/caller';
import { useUser } from '../../../lib/session.ts';

/** For a screen of the console, which no one without a role reaches. */
export function useRole(): Role {
  const role = roleOf(useUser());
  if (!role) throw new Error('A screen of the console was drawn for someone who is not staff.');
  return role;
}

/** Tells whether the user has one of some roles, such as a row of `rolesWith`. */
export function useHasRole(): (roles: readonly Role[]) => boolean {
  const role = roleOf(useUser());
  return (roles) => role !== null && roles.includes(role);
}
