import type { Instant } from '@tunlo/units/time';

export const staffRoles = ['operator', 'clerk'] as const;
export type StaffRole = (typeof staffRoles)[number];

/** Who is calling, as their access token says. An agent's rights come from records, not from here. */
export type Caller = {
  userId: string;
  signInId: string;
  staff: StaffRole | null;
  /** Staff who must set up a second factor before anything else. Until then their token names no role. */
  enrolling?: true;
  /** They signed in with an SMS code alone. */
  byCode?: true;
  /** When an SMS code last let them in: at this sign-in, or to set its password. The SIM may have been borrowed. */
  byCodeAt?: Instant;
};

/** Who may call a procedure. `enrolling` admits those callers as well as users, and `staff` clerks as well as operators. */
export type Access = 'public' | 'enrolling' | 'user' | 'staff' | 'operator';
