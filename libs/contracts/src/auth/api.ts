import type { Instant } from '@tunlo/units/time';
import * as z from 'zod';
import { roles } from '../caller.ts';
import { dayFields, inOrder, REVERSED } from '../days.ts';
import { instant } from '../event-fields.ts';
import { email, id, nothing, text } from '../fields.ts';
import { myDataQuery } from '../my-data.ts';
import { MAX_PAGE_SIZE, type Page, pageFields } from '../page.ts';
import { type Api, mutation, query, returns } from '../procedure.ts';
import type { Identified } from '../ussd.ts';
import {
  appCode,
  credentials,
  loginCodeRequest,
  passwordChange,
  passwordCheck,
  phone,
  phoneCredentials,
  profileEdit,
  registration,
  resetByCode,
  resetByLink,
  smsCode,
} from './forms.ts';
import { idempotencyApi } from './idempotency-api.ts';
import type {
  AuditEntry,
  AuthData,
  PasswordReplaced,
  Person,
  Profile,
  Revocations,
  SecondFactorSetUp,
  Security,
  SignInTokens,
} from './views.ts';

/** Long enough for all the calls that auth admits at once to have their passwords hashed. */
const HASHING_MS = 15_000;

const refreshToken = z.object({ refresh: z.string().min(1).max(2000) });

const deviceMarks = z.object({
  /** A secret that the device keeps, by which it is known again. */
  device: z.string().max(200).optional(),
  userAgent: z.string().max(500).optional(),
});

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
    input: credentials.extend(deviceMarks.shape),
    output: returns<SignInTokens>(),
    deadlineMs: HASHING_MS,
  }),

  /** The reply is the same whether or not anyone has proved the number. */
  sendLoginCode: mutation({
    access: 'public',
    input: loginCodeRequest.extend({ device: deviceMarks.shape.device }),
    output: returns<{ phone: string }>(),
  }),

  /** Joins, if no one has proved the number. It cannot tell who is an agent, so the BFF turns those away. */
  loginByPhone: mutation({
    access: 'public',
    // A code of the wrong shape is a wrong code, as a password of the wrong length is a wrong password.
    input: phoneCredentials.extend({
      ...deviceMarks.shape,
      code: text({ max: 300, missing: 'auth.codeMissing' }),
    }),
    output: returns<SignInTokens & { joined: boolean }>(),
  }),

  /** For a caller with no password: texts their phone a code to give in its place, good until it expires. */
  sendStandInCode: mutation({ access: 'user', input: nothing, output: returns<{ phone: string }>() }),

  /** Says who is on a USSD call, to whoever has the gateway's secret. */
  identifyDialler: query({
    access: 'public',
    input: z.object({ secret: z.string().max(200), phone }),
    output: returns<Identified>(),
  }),

  /** The proof of the number that the caller has proved already, if they have. */
  ownPhoneProof: query({
    access: 'user',
    input: nothing,
    output: returns<{ phone: string; phoneProof: string } | null>(),
  }),

  refresh: mutation({
    access: 'public',
    input: refreshToken,
    output: returns<{ access: string }>(),
    repeatable: true,
  }),

  logout: mutation({ access: 'public', input: refreshToken, output: returns<null>(), repeatable: true }),

  /** A token with the rights that the caller has now, for the BFF's own use: theirs may be from before their set-up. */
  currentAccess: query({ access: 'enrolling', input: nothing, output: returns<{ access: string }>() }),

  /** Keeps a sign-in of staff from ending as idle. They last did something `idleMs` ago. */
  noteActivity: mutation({
    access: 'enrolling',
    input: z.object({ idleMs: z.int().min(0) }),
    output: returns<null>(),
    repeatable: true,
  }),

  /** The caller's second factor, and their sign-ins that have not ended, newest first. */
  security: query({ access: 'user', input: nothing, output: returns<Security>() }),

  /** Ends one of the caller's sign-ins or, with no id, all but this one. */
  endSignIns: mutation({
    access: 'user',
    input: passwordCheck.extend({ signInId: id.optional() }),
    output: returns<null>(),
    repeatable: true,
  }),

  /** Any second factor that the caller has stays in force until the new one is confirmed. */
  startSecondFactor: mutation({
    access: 'enrolling',
    input: passwordCheck,
    output: returns<SecondFactorSetUp>(),
  }),

  /** Ends the caller's other sign-ins, which never showed this factor. */
  confirmSecondFactor: mutation({
    access: 'enrolling',
    input: appCode,
    output: returns<{ recoveryCodes: string[] }>(),
  }),

  /** For the `tunlo` command alone. It ends the user's sign-ins. */
  resetSecondFactor: mutation({
    access: 'operator',
    input: z.object({ userId: id }),
    output: returns<{ hadOne: boolean }>(),
  }),

  /** Sign-ins ended since an earlier `asOf`. With null, all that may still have a live access token. */
  revocations: query({
    access: 'public',
    input: z.object({ since: instant.nullable() }),
    output: returns<Revocations>(),
  }),

  profile: query({ access: 'enrolling', input: nothing, output: returns<Profile>() }),

  /** A new phone number is unproved. */
  updateProfile: mutation({
    access: 'user',
    seenBy: 'cart',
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

  /** The code can make the number the account's, so the screens give the password with a new one. */
  sendPhoneCode: mutation({
    access: 'user',
    input: z.object({ phone, password: profileEdit.shape.password }),
    output: returns<{ phone: string; expiresAt: Instant }>(),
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
    input: passwordCheck.extend({ eraseBy: instant.optional() }),
    output: returns<null>(),
  }),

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

  ...idempotencyApi,
} satisfies Api;

export type AuthApi = typeof authApi;
