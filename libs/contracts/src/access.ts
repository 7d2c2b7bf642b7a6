import { type HoldsRole, type Role, roleOf, roles } from './caller.ts';

/** Who may do what. Procedures, reports and the console's screens each name a row. */
export const rolesWith = {
  /** Whatever pays, sets a price or a limit, or appoints. */
  operator: ['operator'],
  /** Work at a depot: receiving, counting and dispatching. */
  staff: ['operator', 'clerk'],
  /** Reading the books, and recording money in. */
  books: ['operator', 'accountant'],
  /** Reading depots, stock, buyers, dispatches and invoices. */
  trade: ['operator', 'clerk', 'accountant'],
  /** Reading people and agents, and working on messages. */
  people: ['operator', 'support'],
  /** Reading sales, and what was paid for them. */
  sales: ['operator', 'accountant', 'support'],
  /** Anyone who works here. */
  console: roles,
} as const satisfies Record<string, readonly Role[]>;

export type StaffAccess = keyof typeof rolesWith;

/** Who may call a procedure. `enrolling` admits those callers as well as users. */
export type Access = 'public' | 'enrolling' | 'user' | StaffAccess;

export function hasAccess(person: HoldsRole, access: StaffAccess): boolean {
  const role = roleOf(person);
  return rolesWith[access].some((admitted: Role): boolean => admitted === role);
}
