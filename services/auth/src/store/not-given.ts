import * as z from 'zod';
import type { User } from '../domain/user.ts';

// The unique index admits one empty e-mail, and an earlier release reads no empty gender or state. So a row holds a
// filler for each of these that was not given, and names them in `notGiven`. No filler leaves the store.

const fields = ['email', 'gender', 'state'] as const;
type Field = (typeof fields)[number];

const fillersOf = (id: string): Record<Field, string> => ({
  email: `${id}@not-given.invalid`,
  gender: 'female',
  state: 'Abia',
});

export const notGiven = z.array(z.enum(fields)).default([]);

export function withFillers(user: User): { id: string; notGiven: Field[] } {
  const empty = fields.filter((field) => user[field] === '');
  const fillers = empty.map((field) => [field, fillersOf(user.id)[field]]);
  return { ...user, ...Object.fromEntries(fillers), notGiven: empty };
}

/** What an earlier release has written over a filler stays. */
export function withoutFillers({ notGiven: empty, ...user }: User & { notGiven: Field[] }): User {
  const unchanged = empty.filter((field) => user[field] === fillersOf(user.id)[field]);
  return { ...user, ...Object.fromEntries(unchanged.map((field) => [field, ''])) };
}
