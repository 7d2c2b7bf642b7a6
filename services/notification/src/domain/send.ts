import { accessCode } from '@tunlo/contracts/auth/events';
import { disputeOutcomes } from '@tunlo/contracts/cart/disputes';
import {
  walkInOffer,
  walkInReceipt,
  walkInTransferNews,
  walkInTransferOffer,
} from '@tunlo/contracts/cart/events';
import { instant, sealed, storedPhrase, versioned } from '@tunlo/contracts/event-fields';
import { languages } from '@tunlo/contracts/languages';
import { type Grade, grades } from '@tunlo/contracts/notification/grades';
import { channels } from '@tunlo/contracts/notification/preferences';
import { contactMessage, notification } from '@tunlo/contracts/notification/records';
import { invoiceLetter } from '@tunlo/contracts/settlement/selling-events';
import { addMs, DAY_MS, type Instant, MINUTE_MS, msBetween, SECOND_MS } from '@tunlo/units/time';
import * as z from 'zod';

const language = z.enum(languages);
const told = notification.pick({ message: true, detail: true, link: true });

/** What to send. It is worded only as it leaves, so a secret in it stays sealed until then. */
const content = z.discriminatedUnion('kind', [
  told.extend({ kind: z.literal('news') }),
  /** It has its own address, which its reader may no longer have. */
  told.extend({ kind: z.literal('warning'), to: z.string(), isProved: z.boolean(), language }),
  z.object({
    kind: z.literal('code'),
    phone: z.string(),
    purpose: z.enum(['proof', 'recovery']),
    sealedCode: sealed,
    language,
  }),
  accessCode.omit({ holder: true, expiresAt: true }).extend({ kind: z.literal('accessCode') }),
  walkInOffer
    .omit({ expiresAt: true, agentId: true })
    .partial({ binId: true })
    .extend({ kind: z.literal('walkInOffer') }),
  walkInReceipt.omit({ binId: true, agentId: true }).extend({ kind: z.literal('walkInReceipt') }),
  walkInTransferOffer
    .omit({ expiresAt: true, agentId: true })
    .extend({ kind: z.literal('walkInTransferOffer') }),
  walkInTransferNews.omit({ binId: true, agentId: true }).extend({ kind: z.literal('walkInTransferNews') }),
  walkInTransferNews
    .pick({ sealedPhone: true, language: true, number: true, amountKobo: true })
    .extend({ kind: z.literal('walkInDecision'), outcome: z.enum(disputeOutcomes) }),
  z.object({ kind: z.literal('reset'), email: z.string(), sealedPath: sealed, language }),
  invoiceLetter.extend({ kind: z.literal('invoice') }),
  z.object({ kind: z.literal('alert'), alert: storedPhrase }),
  z.object({ kind: z.literal('digest'), alerts: z.array(storedPhrase) }),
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
  /** When what it tells of happened. */
  at: instant.optional(),
  subject: z.object(versioned).optional(),
  /** For news. Any other kind has a grade of its own. */
  grade: z.enum(grades).optional(),
  /** The user whose allowance it draws on. */
  causedBy: z.string().optional(),
  /** It is dropped if its reader's app shows the news first. */
  unlessSeen: z.boolean().optional(),
});
export type Send = z.infer<typeof sendSchema>;

/** `waitMs` puts off its first try. */
export type NewSend = Send & { waitMs?: number };

/** The kinds of content that this release can word. */
export const contentKinds = content.options.map(({ shape }) => shape.kind.value);

/** Older news still reaches the inbox, but is not worth an SMS or an e-mail. */
export const NEWS_LIFE_MS = DAY_MS;

const FIRST_RETRY_MS = 2 * SECOND_MS;
const LONGEST_RETRY_MS = 10 * MINUTE_MS;

export function retryDelayMs(attempts: number): number {
  return Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (attempts - 1));
}

const GRADES: Record<Content['kind'], Grade> = {
  code: 'code',
  accessCode: 'code',
  reset: 'code',
  walkInOffer: 'code',
  walkInTransferOffer: 'code',
  warning: 'warning',
  walkInReceipt: 'payment',
  walkInTransferNews: 'payment',
  walkInDecision: 'payment',
  news: 'news',
  alert: 'alert',
  digest: 'alert',
  contact: 'alert',
  // The one grade of e-mail with no daily cap: staff send each of these, and none may be dropped.
  invoice: 'alert',
};

export function gradeOf({ grade, content }: Send): Grade {
  return grade ?? GRADES[content.kind];
}

export function isForWalkIn({ content: { kind } }: Send): boolean {
  return kind.startsWith('walkIn');
}

export function isForNewcomer({ content }: Send): boolean {
  return content.kind === 'accessCode' && content.isForNewcomer;
}

const FRONT_OF_QUEUE = new Date(0).toISOString();
const TIMELY_MS = 10 * SECOND_MS;
const LONGEST_CATCH_UP_MS = MINUTE_MS;

function lateByMs({ at }: Send, now: Instant): number {
  return at ? msBetween(at, now) : 0;
}

/**
 * A code goes first, since someone is looking at a screen until it arrives. An event that comes late is part of a
 * backlog, whose later events may outdate it, so its send waits for them: the longer the outage, the longer the wait.
 */
export function firstTry(send: Send, now: Instant, waitMs = 0): Instant {
  const lateMs = send.subject ? lateByMs(send, now) : 0;
  const catchUpMs = lateMs < TIMELY_MS ? 0 : Math.min(LONGEST_CATCH_UP_MS, lateMs / 10);
  const delayMs = Math.max(waitMs, catchUpMs);
  return delayMs === 0 && gradeOf(send) === 'code' ? FRONT_OF_QUEUE : addMs(now, delayMs);
}

/** Only a send that was held up can be outdated. One that leaves at once tells its step, however fast the next follows. */
export function isDelayed(send: Send & { attempts: number }, now: Instant): boolean {
  return send.attempts > 1 || lateByMs(send, now) >= TIMELY_MS;
}

export function isOutdated({ subject }: Send, versions: ReadonlyMap<string, number>): boolean {
  return subject !== undefined && (versions.get(subject.id) ?? 0) > subject.version;
}
