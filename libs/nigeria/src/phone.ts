import { accept, type Parsed, reject } from '@tunlo/units/parsed';
// The default metadata checks only a number's rough length, and lets one with an extra digit through.
import { parsePhoneNumberFromString } from 'libphonenumber-js/max';
import { compact } from './compact.ts';

/** Reads a mobile number, Nigerian unless it says otherwise, and gives it in E.164: `+2349131234567`. */
export function parsePhone(text: string): Parsed<string> {
  const typed = compact(text).replace(/[().]/g, '').replace(/^00/, '+');
  if (typed === '') return reject('nigeria.phoneRequired');
  if (!/^\+?\d+$/.test(typed)) return reject('nigeria.phoneInvalid');
  const phone = parsePhoneNumberFromString(typed, { defaultCountry: 'NG', extract: false });
  if (!phone?.isValid()) return reject('nigeria.phoneInvalid');
  const type = phone.getType();
  return type === 'MOBILE' || type === 'FIXED_LINE_OR_MOBILE'
    ? accept(phone.number)
    : reject('nigeria.phoneNotMobile');
}

/** Texts abroad cost many times more, and sending them to premium numbers is a known fraud. */
export function isNigerian(e164: string): boolean {
  return e164.startsWith('+234');
}
