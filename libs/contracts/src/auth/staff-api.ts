import * as z from 'zod';
import { roles } from '../caller.ts';
import { dayFields, inOrder, REVERSED } from '../days.ts';
import { id, text } from '../fields.ts';
import { MAX_PAGE_SIZE, type Page, pageFields } from '../page.ts';
import { type Api, mutation, query, returns } from '../procedure.ts';
import type { AuditEntry, Person, Profile } from './views.ts';

/** Staff find people, appoint each other and read what was done. */
export const staffApi = {
  /** Newest first. `search` is an id, a phone, or the start of an e-mail, a username or any names. */
  findUsers: query({
    access: 'people',
    input: z.object({
      search: text({ max: 254, mayBeEmpty: true }).default(''),
      staffOnly: z.boolean().default(false),
      ...pageFields,
    }),
    output: returns<Page<Profile>>(),
  }),

  /** By id, username, e-mail or proved phone. */
  getUser: query({
    access: 'people',
    input: z.object({ user: text({ max: 254 }) }),
    output: returns<Profile>(),
  }),

  /** Unknown and erased users are left out. */
  getPeople: query({
    access: 'console',
    input: z.object({ userIds: z.array(id).max(MAX_PAGE_SIZE) }),
    output: returns<Person[]>(),
  }),

  /** A change ends the user's sign-ins, since their tokens name the old role. */
  appointStaff: mutation({
    access: 'operator',
    seenBy: 'settlement',
    input: z.object({ userId: id, staff: z.enum(roles).nullable() }),
    output: returns<Profile>(),
    repeatable: true,
  }),

  /** Newest first: everything, or what was done to one subject, or by one member of staff. */
  auditLog: query({
    access: 'operator',
    input: z
      .object({ subjectId: id.optional(), staffId: id.optional(), ...dayFields, ...pageFields })
      .refine(inOrder, REVERSED),
    output: returns<Page<AuditEntry>>(),
  }),
} satisfies Api;
