import type { StaffRole } from '@tunlo/contracts/caller';
import { useUser } from '../../../lib/session.ts';

/** Tells whether the user has one of some roles. */
export function useHasRole(): (roles: readonly StaffRole[]) => boolean {
  const { staff } = useUser();
  return (roles) => staff !== null && roles.includes(staff);
}
