import { httpUrl, serviceSettings, wholeSetting } from '@tunlo/service-kit/settings';
import * as z from 'zod';

/** Looser than the check on users' addresses: a business may use one on its own network, such as `ops@localhost`. */
const mailbox = z.string().regex(/^[^\s@<>,]+@[^\s@<>,]+$/, 'expected one e-mail address');

export const settings = serviceSettings.extend({
  PUBLIC_URL: httpUrl,
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'expected an smtp:// or smtps:// address' }),
  MAIL_FROM: z.string().includes('@', { error: 'expected a sender such as Tunlo <hello@example.com>' }),
  OPERATOR_EMAIL: mailbox,
  TERMII_URL: httpUrl,
  TERMII_API_KEY: z.string(),
  TERMII_SENDER: z.string().regex(/^.{3,11}$/, 'expected a sender id of 3 to 11 characters'),
  SMS_DAILY_BUDGET: wholeSetting(20_000, 1),
  CONTACT_ADDRESS: z.string().optional(),
  CONTACT_PHONE: z.string().optional(),
  CONTACT_EMAIL: mailbox.optional(),
});
export type Settings = z.output<typeof settings>;
