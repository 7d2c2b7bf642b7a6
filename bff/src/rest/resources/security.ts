import * as z from 'zod';
import { endpoint } from '../endpoint.ts';
import { code, optional, text, verbatim } from '../typed.ts';

export const securityEndpoints = [
  endpoint({
    method: 'POST',
    paths: ['/second-factor'],
    access: 'enrolling',
    summary: 'Begin setting up a second factor',
    input: z.object({ password: verbatim }),
    reply: z.object({
      secret: z.string().describe('For TOTP, in base32: SHA-1, 6 digits, 30 s, one step either way.'),
      uri: z.string().describe('The same as an `otpauth:` address, for a QR code.'),
    }),
    answer: ({ services, input }) => services.auth.startSecondFactor(input),
  }),

  endpoint({
    method: 'POST',
    paths: ['/second-factor/confirm'],
    access: 'enrolling',
    summary: 'Turn the second factor on with its first code, and end every other sign-in',
    input: z.object({ code }),
    reply: z.object({ recovery_codes: z.array(z.string()).describe('Shown this once. Each works once.') }),
    async answer({ edge, services, input }) {
      const { recoveryCodes } = await services.auth.confirmSecondFactor(input);
      await edge.revocations.catchUp();
      return { recovery_codes: recoveryCodes };
    },
  }),

  endpoint({
    method: 'GET',
    paths: ['/sign-ins'],
    access: 'user',
    summary: "List one's newest 200 sign-ins that have not ended",
    reply: z.array(z.object({ id: z.string(), device: z.string(), current: z.boolean(), date: z.string() })),
    async answer({ services }) {
      const { signIns } = await services.auth.security();
      return signIns.map(({ startedAt, ...signIn }) => ({ ...signIn, date: startedAt }));
    },
  }),

  endpoint({
    method: 'POST',
    paths: ['/sign-ins/end'],
    access: 'user',
    summary: "End one of one's sign-ins or, with no id, all but this one",
    input: z.object({ password: verbatim, id: optional(text) }),
    fieldNames: { signInId: 'id' },
    async answer({ edge, services, input: { password, id } }) {
      await services.auth.endSignIns({ password, signInId: id });
      await edge.revocations.catchUp();
    },
  }),
];
