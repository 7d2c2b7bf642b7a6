import { type Role, roleOf } from '@tunlo/contracts/caller';
import { useUser } from '../../../lib/session.ts';

/** Tells whether the user has one of some roles, such as a row of `rolesWith`. */
export function useHasRole(): (roles: readonly Role[]) => boolean {
  const role = roleOf(useUser());
  return (roles) => role !== null && roles.includes(role);
}
