import type { PasswordReplaced, Profile } from '@tunlo/contracts/auth/views';
import { roleOf } from '@tunlo/contracts/caller';
import type { Language } from '@tunlo/contracts/languages';
import { refuseCommonly, refuseFields } from '@tunlo/contracts/refusal';
import { parsePhone } from '@tunlo/nigeria/phone';
import { cleanText } from '@tunlo/units/text';
import { say } from '@tunlo/words/say';
import * as z from 'zod';
import type { Services } from '../../services.ts';
import { logIn, logInByPhone, sendLoginCode } from '../../sign-in/log-in.ts';
import { endpoint } from '../endpoint.ts';
import { message, type Shape, shapes, success } from '../shapes.ts';
import { code, optional, text, typed } from '../typed.ts';

function profileShape(profile: Profile, isAgent: boolean): Shape<'profile'> {
  const { id, username, email, firstName, lastName, gender, country, state, address } = profile;
  const agentOrNormal = isAgent ? 'agent' : 'normal';
  return {
    id,
    username,
    email,
    first_name: firstName,
    last_name: lastName,
    name: `${firstName} ${lastName}`,
    ...(profile.businessName && { business_name: profile.businessName }),
    About: profile.about,
    gender,
    country,
    state,
    address,
    phone_number: profile.phone,
    user_type: roleOf(profile) ? 'operator' : agentOrNormal,
  };
}

/** A client keeps whatever name was typed to sign in, so any of the caller's names will do. */
async function ownProfile({ auth }: Services, name: string): Promise<Profile> {
  const profile = await auth.profile();
  const phone = parsePhone(name);
  const isTheirPhone = profile.phoneProved && phone.ok && phone.value === profile.phone;
  if (isTheirPhone || [profile.username, profile.email].includes(cleanText(name).toLowerCase()))
    return profile;
  throw refuseCommonly('forbidden');
}

const phoneUnproved = {
  phone_unproved: z.boolean().describe('The phone was proved less than a day ago, and must be proved again.'),
};

function passwordNews(done: string, replaced: PasswordReplaced, language: Language): string {
  const codes = replaced ? [done, 'common.done.phoneUnproved'] : [done];
  return codes.map((each: string): string => say({ code: each }, language)).join(' ');
}

const device = optional(text).describe(
  "A random secret that the program keeps. Strangers' wrong guesses never lock out a device that has logged in.",
);

const signInTokens = z.object({
  access: z.string().describe('The bearer token. It lasts 15 minutes.'),
  refresh: z.string().describe('Gets a new access token, for 30 days.'),
  username: z.string(),
});

const refreshToken = z.object({ refresh: typed });

export const userEndpoints = [
  endpoint({
    method: 'POST',
    paths: ['/register'],
    access: 'public',
    summary: 'Register a user',
    input: z.object({
      username: typed,
      email: typed,
      password: typed.describe('8 to 200 characters, taken as typed.'),
      first_name: typed,
      last_name: typed,
      gender: typed.describe('`male` or `female`.'),
      address: typed,
      country: optional(text),
      phone_number: typed,
      state: typed,
    }),
    fieldNames: { firstName: 'first_name', lastName: 'last_name', phone: 'phone_number' },
    status: 201,
    reply: shapes.profile,
    async answer({ services, language, input: { first_name, last_name, phone_number, ...rest } }) {
      const details = { ...rest, firstName: first_name, lastName: last_name, phone: phone_number, language };
      return profileShape(await services.auth.register(details), false);
    },
  }),

  endpoint({
    method: 'POST',
    paths: ['/login'],
    access: 'public',
    summary: 'Log in',
    input: z.object({
      username: typed.describe('A username, an e-mail or a proved phone.'),
      password: typed,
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
    input: z.object({ phone_number: typed, device }),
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
      phone_number: typed,
      code,
      first_name: optional(text).describe(
        'With `last_name`, for a number that no one has proved. The 400 without them leaves the code good.',
      ),
      last_name: optional(text),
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

  endpoint({
    method: 'POST',
    paths: ['/change_password'],
    access: 'user',
    summary: 'Change the password, and end every sign-in',
    input: z.object({
      username: optional(text).describe("The caller's own."),
      old_password: typed,
      password: typed,
      new_password: typed.describe('The same as `password`.'),
    }),
    fieldNames: { oldPassword: 'old_password', newPassword: 'new_password' },
    reply: success.extend(phoneUnproved),
    async answer({ edge, services, language, input: { username, old_password, password, new_password } }) {
      if (username) await ownProfile(services, username);
      if (new_password && password !== new_password) {
        const problem = password ? 'auth.newPasswordsDiffer' : 'auth.changeIncomplete';
        throw refuseFields({ [password ? 'new_password' : 'password']: [{ code: problem }] });
      }
      const replaced = await services.auth.changePassword({
        oldPassword: old_password,
        newPassword: new_password,
      });
      await edge.revocations.catchUp();
      return {
        success: passwordNews('common.done.passwordChanged', replaced, language),
        phone_unproved: replaced !== null,
      };
    },
  }),

  endpoint({
    method: 'POST',
    paths: ['/password-reset/'],
    access: 'public',
    summary: 'E-mail a link to /forgotten-password?uidb64=…&token=…; the reply is the same for any address',
    input: z.object({ email: typed }),
    reply: message,
    async answer({ services, language, input }) {
      await services.auth.sendResetLink(input);
      return { message: say({ code: 'common.done.resetLinkSent' }, language) };
    },
  }),

  endpoint({
    method: 'POST',
    paths: ['/password-reset-confirm/{uidb64}/{token}/'],
    access: 'public',
    summary: "Set a new password with the e-mailed link's two values, and end every sign-in",
    input: z.object({ new_password: typed }),
    fieldNames: { newPassword: 'new_password' },
    reply: message.extend(phoneUnproved),
    async answer({ edge, services, language, params, input }) {
      const replaced = await services.auth.resetPasswordByLink({
        ...params,
        newPassword: input.new_password,
      });
      await edge.revocations.catchUp();
      return {
        message: passwordNews('common.done.passwordReset', replaced, language),
        phone_unproved: replaced !== null,
      };
    },
  }),

  endpoint({
    method: 'GET',
    paths: ['/profile/{username}'],
    access: 'user',
    summary: "Read one's own profile",
    reply: shapes.profile,
    async answer({ services, params }) {
      const [profile, asAgent] = await Promise.all([
        ownProfile(services, params.username),
        services.agent.mine(),
      ]);
      return profileShape(profile, asAgent !== null);
    },
  }),
];
