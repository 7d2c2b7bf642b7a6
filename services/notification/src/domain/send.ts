import { walkInOffer, walkInReceipt } from '@tunlo/contracts/cart/events';
import { instant, sealed, storedPhrase } from '@tunlo/contracts/event-fields';
import { languages } from '@tunlo/contracts/languages';
import { channels } from '@tunlo/contracts/notification/preferences';
import { contactMessage, notification } from '@tunlo/contracts/notification/records';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '@tunlo/units/time';
import * as z from 'zod';

const language = z.enum(languages);

/** What to send. It is worded only as it leaves, so a secret in it stays sealed until then. */
const content = z.discriminatedUnion('kind', [
  notification.pick({ message: true, detail: true, link: true }).extend({ kind: z.literal('news') }),
  z.object({
    kind: z.literal('code'),
    phone: z.string(),
    purpose: z.enum(['proof', 'recovery']),
    sealedCode: sealed,
    language,
  }),
  walkInOffer
    .omit({ expiresAt: true })
    .partial({ binId: true })
    .extend({ kind: z.literal('walkInOffer') }),
  walkInReceipt.omit({ binId: true }).extend({ kind: z.literal('walkInReceipt') }),
  z.object({ kind: z.literal('reset'), email: z.string(), sealedPath: sealed, language }),
  z.object({ kind: z.literal('alert'), alert: storedPhrase }),
  contactMessage
    .pick({ name: true, email: true, subject: true, message: true })
    .extend({ kind: z.literal('contact') }),
]);
export type Content = z.infer<typeof content>;

export const sendSchema = z.object({
  channel: z.enum(channels),
  /** Whom it is for or about. Erasing them removes it. */
  userId: z.string().nullable(),
  content,
  /** It is not worth sending after this. */
  expiresAt: instant,
});
export type Send = z.infer<typeof sendSchema>;

/** The kinds of content that this release can word. */
export const contentKinds = content.options.map(({ shape }) => shape.kind.value);

/** Older news still reaches the inbox, but is not worth an SMS or an e-mail. */
export const NEWS_LIFE_MS = DAY_MS;

const FIRST_RETRY_MS = 2 * SECOND_MS;
const LONGEST_RETRY_MS = 10 * MINUTE_MS;

export function retryDelayMs(attempts: number): number {
  return Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (attempts - 1));
}

/** Someone is looking at a screen until it arrives. */
export function isAwaited({ kind }: Content): boolean {
  return kind === 'code' || kind === 'reset' || kind === 'walkInOffer';
}
