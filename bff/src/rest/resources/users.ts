import type { PasswordReplaced, Profile } from '@tunlo/contracts/auth/views';
import { roleOf } from '@tunlo/contracts/caller';
import type { Language } from '@tunlo/contracts/languages';
import { refuseCommonly, refuseFields } from '@tunlo/contracts/refusal';
import { parsePhone } from '@tunlo/nigeria/phone';
import { cleanText } from '@tunlo/units/text';
import { say } from '@tunlo/words/say';
import * as z from 'zod';
import type { Services } from '../../services.ts';
import { endpoint } from '../endpoint.ts';
import { message, type Shape, shapes, success } from '../shapes.ts';
import { optional, text, typed, verbatim } from '../typed.ts';
import { signInEndpoints } from './sign-in.ts';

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

export const userEndpoints = [
  endpoint({
    method: 'POST',
    paths: ['/register'],
    access: 'public',
    summary: 'Register a user',
    input: z.object({
      username: verbatim,
      email: typed,
      password: verbatim.describe('8 to 200 characters, taken as typed.'),
      first_name: verbatim,
      last_name: verbatim,
      gender: typed.describe('`male` or `female`.'),
      address: typed,
      country: optional(text),
      phone_number: verbatim,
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

  ...signInEndpoints,

  endpoint({
    method: 'POST',
    paths: ['/change_password'],
    access: 'user',
    summary: 'Change the password, and end every sign-in',
    input: z.object({
      username: optional(verbatim).describe("The caller's own."),
      old_password: verbatim,
      password: verbatim,
      new_password: verbatim.describe('The same as `password`.'),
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
    input: z.object({ new_password: verbatim }),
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
