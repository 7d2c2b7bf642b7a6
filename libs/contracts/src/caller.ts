import type { Instant } from '@tunlo/units/time';

/** The values of a `staff` field. Released tokens, rows and events hold them, so the list never grows. */
export const staffRoles = ['operator', 'clerk'] as const;
export type StaffRole = (typeof staffRoles)[number];

/** The values of an `office` field, beside a null `staff`. A release that knows no such field sees a plain user. */
export const officeRoles = ['accountant', 'support'] as const;
export type OfficeRole = (typeof officeRoles)[number];

export const roles = [...staffRoles, ...officeRoles] as const;
export type Role = StaffRole | OfficeRole;

export type HoldsRole = { staff: StaffRole | null; office?: OfficeRole | null };

/** `staff` comes first, because an older release sets it without clearing `office`. */
export function roleOf({ staff, office }: HoldsRole): Role | null {
  return staff ?? office ?? null;
}

/** The reverse of `roleOf`. */
export function fieldsOf(role: Role | null): Required<HoldsRole> {
  return {
    staff: staffRoles.find((each: Role): boolean => each === role) ?? null,
    office: officeRoles.find((each: Role): boolean => each === role) ?? null,
  };
}

/** Who is calling, as their access token says. An agent's rights come from records, not from here. */
export type Caller = {
  userId: string;
  signInId: string;
  staff: StaffRole | null;
  office?: OfficeRole;
  /** Staff who must set up a second factor before anything else. Until then their token names no role. */
  enrolling?: true;
  /** They signed in with an SMS code alone. */
  byCode?: true;
  /** When an SMS code last let them in: at this sign-in, or to set its password. The SIM may have been borrowed. */
  byCodeAt?: Instant;
};
