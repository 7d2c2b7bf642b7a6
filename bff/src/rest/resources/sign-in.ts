import { say } from '@tunlo/words/say';
import * as z from 'zod';
import { logIn, logInByPhone, sendLoginCode } from '../../sign-in/log-in.ts';
import { endpoint } from '../endpoint.ts';
import { message } from '../shapes.ts';
import { code, optional, text, typed, verbatim } from '../typed.ts';

const device = optional(text).describe(
  "A random secret that the program keeps. Strangers' wrong guesses never lock out a device that has logged in.",
);

const signInTokens = z.object({
  access: z.string().describe('The bearer token. It lasts 15 minutes.'),
  refresh: z.string().describe('Gets a new access token, for 30 days.'),
  username: z.string(),
});

const refreshToken = z.object({ refresh: typed });

export const signInEndpoints = [
  endpoint({
    method: 'POST',
    paths: ['/login'],
    access: 'public',
    summary: 'Log in',
    input: z.object({
      username: verbatim.describe('A username, an e-mail or a proved phone.'),
      password: verbatim,
      code: optional(code).describe(
        "The second factor's code, or a recovery code. If one is needed and this is missing or wrong, the 401 has `second_factor: true`.",
      ),
      device,
    }),
    reply: signInTokens,
    answer: ({ edge, reply, input }) => logIn(edge, reply, input),
  }),

  endpoint({
    method: 'POST',
    paths: ['/login/code'],
    access: 'public',
    summary: 'Text a code for /login/phone; the reply is the same for any Nigerian number',
    input: z.object({ phone_number: verbatim, device }),
    fieldNames: { phone: 'phone_number' },
    reply: message,
    async answer({ edge, reply, language, input: { phone_number, ...rest } }) {
      await sendLoginCode(edge, reply.request, { ...rest, phone: phone_number, language });
      return { message: say({ code: 'common.done.loginCodeSent' }, language) };
    },
  }),

  endpoint({
    method: 'POST',
    paths: ['/login/phone'],
    access: 'public',
    summary: 'Log in as a seller, or join, with an SMS code',
    input: z.object({
      phone_number: verbatim,
      code,
      first_name: optional(verbatim).describe(
        'With `last_name`, for a number that no one has proved. The 400 without them leaves the code good.',
      ),
      last_name: optional(verbatim),
      device,
    }),
    fieldNames: { firstName: 'first_name', lastName: 'last_name', phone: 'phone_number' },
    reply: signInTokens,
    async answer({ edge, reply, language, input: { phone_number, first_name, last_name, ...rest } }) {
      const given = { ...rest, phone: phone_number, firstName: first_name, lastName: last_name, language };
      const { access, refresh, username } = await logInByPhone(edge, reply, given);
      return { access, refresh, username };
    },
  }),

  endpoint({
    method: 'POST',
    paths: ['/stand-in-code'],
    access: 'user',
    summary: 'For a seller with no password: text a code to give wherever one is asked for',
    reply: message,
    async answer({ services, language }) {
      await services.auth.sendStandInCode();
      return { message: say({ code: 'common.done.loginCodeSent' }, language) };
    },
  }),

  endpoint({
    method: 'POST',
    paths: ['/token/refresh'],
    access: 'public',
    summary: 'Get a new access token',
    input: refreshToken,
    reply: z.object({ access: z.string() }),
    answer: ({ services, input }) => services.auth.refresh(input),
  }),

  endpoint({
    method: 'POST',
    paths: ['/logout'],
    access: 'public',
    summary: 'End a sign-in, and its access tokens with it',
    input: refreshToken,
    async answer({ edge, services, input }) {
      await services.auth.logout(input);
      await edge.revocations.catchUp();
    },
  }),
];
