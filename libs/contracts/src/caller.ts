export const staffRoles = ['operator', 'clerk'] as const;
export type StaffRole = (typeof staffRoles)[number];

/** Who is calling, as their access token says. An agent's rights come from records, not from here. */
export type Caller = { userId: string; signInId: string; staff: StaffRole | null };

/** Who may call a procedure. `staff` admits clerks as well as operators. */
export type Access = 'public' | 'user' | 'staff' | 'operator';
