import * as z from 'zod';
import { email, id, nothing } from '../fields.ts';
import { type Api, mutation, query, returns } from '../procedure.ts';
import { appCode, passwordChange, passwordCheck, phone, resetByCode, resetByLink } from './forms.ts';
import type { PasswordReplaced, SecondFactorSetUp, Security } from './views.ts';

/** What guards an account: its password, its second factor and its list of sign-ins. */
export const securityApi = {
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

  /** For a caller with no password: texts their phone a code to give in its place, good until it expires. */
  sendStandInCode: mutation({ access: 'user', input: nothing, output: returns<{ phone: string }>() }),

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
} satisfies Api;
