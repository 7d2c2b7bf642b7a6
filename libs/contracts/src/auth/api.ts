import * as z from 'zod';
import { staffRoles } from '../caller.ts';
import { instant } from '../event-fields.ts';
import { email, id, nothing, text } from '../fields.ts';
import { myDataQuery } from '../my-data.ts';
import { MAX_PAGE_SIZE, type Page, pageFields } from '../page.ts';
import { type Api, mutation, query, returns } from '../procedure.ts';
import {
  credentials,
  erasure,
  passwordChange,
  phone,
  profileEdit,
  registration,
  resetByCode,
  resetByLink,
  smsCode,
} from './forms.ts';
import type {
  AuditEntry,
  AuthData,
  PasswordReplaced,
  Person,
  Profile,
  Revocations,
  SignInTokens,
} from './views.ts';

/** Long enough for all the calls that auth admits at once to have their passwords hashed. */
const HASHING_MS = 15_000;

const refreshToken = z.object({ refresh: z.string().min(1).max(2000) });

export const authApi = {
  /** Sent again with the same `commandId`, username and password, it answers with the account that it made. */
  register: mutation({
    access: 'public',
    input: registration.extend({ commandId: id.optional() }),
    output: returns<Profile>(),
    deadlineMs: HASHING_MS,
  }),

  login: mutation({
    access: 'public',
    input: credentials,
    output: returns<SignInTokens>(),
    deadlineMs: HASHING_MS,
  }),

  refresh: mutation({
    access: 'public',
    input: refreshToken,
    output: returns<{ access: string }>(),
    repeatable: true,
  }),

  logout: mutation({ access: 'public', input: refreshToken, output: returns<null>(), repeatable: true }),

  /** Sign-ins ended since an earlier `asOf`. With null, all that may still have a live access token. */
  revocations: query({
    access: 'public',
    input: z.object({ since: instant.nullable() }),
    output: returns<Revocations>(),
  }),

  profile: query({ access: 'user', input: nothing, output: returns<Profile>() }),

  /** A new phone number is unproved. */
  updateProfile: mutation({
    access: 'user',
    input: profileEdit,
    output: returns<Profile>(),
    repeatable: true,
  }),

  /** Ends every sign-in, as both resets do. */
  changePassword: mutation({ access: 'user', input: passwordChange, output: returns<PasswordReplaced>() }),

  /** The reply is the same whether or not the address has an account. */
  sendResetLink: mutation({
    access: 'public',
    input: z.object({ email: email('auth.emailMissing') }),
    output: returns<null>(),
  }),

  resetPasswordByLink: mutation({
    access: 'public',
    input: resetByLink,
    output: returns<PasswordReplaced>(),
  }),

  /** The reply is the same whether or not anyone has proved the number. */
  sendResetCode: mutation({ access: 'public', input: z.object({ phone }), output: returns<null>() }),

  resetPasswordByCode: mutation({
    access: 'public',
    input: resetByCode,
    output: returns<PasswordReplaced>(),
  }),

  sendPhoneCode: mutation({
    access: 'user',
    input: z.object({ phone }),
    output: returns<{ phone: string }>(),
  }),

  /** Makes the number the caller's, and no one else's. The code that is used works until it expires. */
  provePhone: mutation({
    access: 'user',
    input: z.object({
      phone,
      code: smsCode,
      /** Gives the proof and leaves the account as it is, for a request that may yet be refused. */
      checkOnly: z.boolean().default(false),
    }),
    output: returns<{ phoneProof: string }>(),
    repeatable: true,
  }),

  myData: myDataQuery<AuthData>(),

  /** The BFF calls it once nothing is outstanding. Past `eraseBy` that may no longer hold, and it is refused. */
  erase: mutation({
    access: 'user',
    input: erasure.extend({ eraseBy: instant.optional() }),
    output: returns<null>(),
  }),

  /** Newest first. `search` is an id, a phone, or the start of an e-mail, a username or any names. */
  findUsers: query({
    access: 'operator',
    input: z.object({
      search: text({ max: 254, mayBeEmpty: true }).default(''),
      staffOnly: z.boolean().default(false),
      ...pageFields,
    }),
    output: returns<Page<Profile>>(),
  }),

  /** By id, username, e-mail or proved phone. */
  getUser: query({
    access: 'operator',
    input: z.object({ user: text({ max: 254 }) }),
    output: returns<Profile>(),
  }),

  /** Unknown and erased users are left out. */
  getPeople: query({
    access: 'staff',
    input: z.object({ userIds: z.array(id).max(MAX_PAGE_SIZE) }),
    output: returns<Person[]>(),
  }),

  /** A change ends the user's sign-ins, since their tokens name the old role. */
  appointStaff: mutation({
    access: 'operator',
    input: z.object({ userId: id, staff: z.enum(staffRoles).nullable() }),
    output: returns<Profile>(),
    repeatable: true,
  }),

  /** Newest first: everything, or what was done to one subject, or by one member of staff. */
  auditLog: query({
    access: 'operator',
    input: z.object({ subjectId: id.optional(), staffId: id.optional(), ...pageFields }),
    output: returns<Page<AuditEntry>>(),
  }),
} satisfies Api;

export type AuthApi = typeof authApi;
