import { parsePhone } from '@tunlo/nigeria/phone';
import { parseState } from '@tunlo/nigeria/states';
import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import { cleanText } from '@tunlo/units/text';
import * as z from 'zod';
import { email, parsedBy, text } from '../fields.ts';
import { languages } from '../languages.ts';
import { PASSWORD_LENGTH, parseCode, parseUsername } from './credentials.ts';
import { type Gender, genders } from './views.ts';

const FILL_ALL = 'auth.fillAll';
const HOME_COUNTRY = 'Nigeria';

function parseGender(typed: string): Parsed<Gender> {
  const word = cleanText(typed).toLowerCase();
  const gender = genders.find((known: Gender): boolean => known === word);
  return gender ? accept(gender) : reject('auth.genderUnknown');
}

/** A password is taken as typed: its spaces count. */
export function typedPassword(missing: string): z.ZodString {
  return z
    .string({ error: ({ input }) => (input == null ? missing : undefined) })
    .refine((password: string): boolean => password !== '', { error: missing, abort: true })
    .max(PASSWORD_LENGTH.max);
}

function newPassword(missing: string): z.ZodString {
  return typedPassword(missing).min(PASSWORD_LENGTH.min);
}

export const phone = parsedBy(parsePhone);
export const smsCode = parsedBy(parseCode, 'auth.codeMissing');

export const credentials = z.object({
  /** A username, an e-mail or a proved phone. */
  username: text({ max: 300, missing: 'auth.loginIncomplete' }),
  password: typedPassword('auth.loginIncomplete'),
  /** For an account with a second factor: the app's code, or a recovery code. */
  code: z.string().max(100).optional(),
});

export const loginCodeRequest = z.object({ phone, language: z.enum(languages).default('en') });

export const newcomerName = z.object({
  firstName: text({ max: 80, missing: 'auth.nameNeeded' }),
  lastName: text({ max: 80, missing: 'auth.nameNeeded' }),
});

const nameIfNew = text({ max: 80, mayBeEmpty: true }).default('');

/** The names and the state count only for a number that no one has proved. */
export const phoneCredentials = loginCodeRequest.extend({
  code: smsCode,
  firstName: nameIfNew,
  lastName: nameIfNew,
  state: parsedBy(parseState).optional(),
});

export const appCode = z.object({ code: parsedBy(parseCode, 'auth.appCodeMissing') });

const personalDetails = z.object({
  firstName: text({ max: 80, missing: FILL_ALL }),
  lastName: text({ max: 80, missing: FILL_ALL }),
  gender: parsedBy(parseGender, FILL_ALL),
  address: text({ max: 200, missing: FILL_ALL }),
  state: parsedBy(parseState, FILL_ALL),
  phone: parsedBy(parsePhone, FILL_ALL),
  email: email(FILL_ALL),
});

const country = text({ max: 60, mayBeEmpty: true }).transform((typed: string): string =>
  /^(ng|nigeria)?$/i.test(typed) ? HOME_COUNTRY : typed,
);

export const registration = personalDetails.extend({
  username: parsedBy(parseUsername, FILL_ALL),
  password: newPassword(FILL_ALL),
  country: country.default(HOME_COUNTRY),
  language: z.enum(languages).default('en'),
});

/** What is left out stays as it is. */
export const profileEdit = personalDetails
  .extend({
    about: text({ max: 500, mayBeEmpty: true, paragraphs: true }),
    businessName: text({ max: 80, mayBeEmpty: true }),
    country,
    lga: text({ max: 80 }),
    language: z.enum(languages),
    /** Needed for a new e-mail, since whoever holds that mailbox can reset the password. Checked, if given, for a new phone. */
    password: z.string().max(PASSWORD_LENGTH.max),
  })
  .partial();

/** What a screen checks of a form with a phone in it: any number but the account's own needs the password. */
export function withPasswordForNewPhone<S extends z.ZodType<{ phone?: string; password?: string }>>(
  form: S,
  own: string | undefined,
): S {
  return form.refine((typed): boolean => typed.phone === own || Boolean(typed.password), {
    path: ['password'],
    error: 'auth.passwordNeededForPhone',
  });
}

export function isOtherPhone(typed: string | undefined, own: string | undefined): boolean {
  const parsed = parsePhone(typed ?? '');
  return parsed.ok && parsed.value !== own;
}

export const passwordChange = z.object({
  oldPassword: typedPassword('auth.changeIncomplete'),
  newPassword: newPassword('auth.changeIncomplete'),
});

export const resetByLink = z.object({
  uidb64: z.string().max(200),
  token: z.string().max(200),
  newPassword: newPassword('auth.resetIncomplete'),
});

export const resetByCode = z.object({
  phone,
  code: smsCode,
  newPassword: newPassword('auth.resetIncomplete'),
});

export const passwordCheck = z.object({ password: typedPassword('auth.passwordMissing') });
