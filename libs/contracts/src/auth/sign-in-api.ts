import * as z from 'zod';
import { instant } from '../event-fields.ts';
import { id, nothing, text } from '../fields.ts';
import { type Api, mutation, query, returns } from '../procedure.ts';
import type { Identified } from '../ussd.ts';
import { credentials, loginCodeRequest, phone, phoneCredentials, registration } from './forms.ts';
import type { Profile, Revocations, SignInTokens } from './views.ts';

/** Long enough for all the calls that auth admits at once to have their passwords hashed. */
const HASHING_MS = 15_000;

const refreshToken = z.object({ refresh: z.string().min(1).max(2000) });

const deviceMarks = z.object({
  /** A secret that the device keeps, by which it is known again. */
  device: z.string().max(200).optional(),
  userAgent: z.string().max(500).optional(),
});

/** Joining, and a sign-in from its start to its end. */
export const signInApi = {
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

  /** Says who is on a USSD call, to whoever has the gateway's secret. */
  identifyDialler: query({
    access: 'public',
    input: z.object({ secret: z.string().max(200), phone }),
    output: returns<Identified>(),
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

  /** Sign-ins ended since an earlier `asOf`. With null, all that may still have a live access token. */
  revocations: query({
    access: 'public',
    input: z.object({ since: instant.nullable() }),
    output: returns<Revocations>(),
  }),
} satisfies Api;
