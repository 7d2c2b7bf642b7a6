import { instant } from '@tunlo/contracts/event-fields';
import { type Instant, MINUTE_MS } from '@tunlo/units/time';
import * as z from 'zod';

export const CODE_LIFE_MS = 10 * MINUTE_MS;
export const LINK_LIFE_MS = 30 * MINUTE_MS;
const MOST_WRONG_TRIES = 5;

export const purposes = ['proof', 'recovery', 'link'] as const;
export type Purpose = (typeof purposes)[number];

/** A secret sent to a phone or a mailbox, to be given back. A user has one at a time for each purpose. */
export const challengeSchema = z.object({
  sentTo: z.string(),
  fingerprint: z.string(),
  expiresAt: instant,
  wrongTries: z.int(),
});
export type Challenge = z.infer<typeof challengeSchema>;

export type Answer = Pick<Challenge, 'sentTo' | 'fingerprint'>;

export type Verdict = 'right' | 'codeWrong' | 'codeExpired' | 'codeTriesSpent';

export function judge(challenge: Challenge | null, answer: Answer, now: Instant): Verdict {
  if (challenge?.sentTo !== answer.sentTo || challenge.expiresAt <= now) return 'codeExpired';
  if (challenge.wrongTries >= MOST_WRONG_TRIES) return 'codeTriesSpent';
  return challenge.fingerprint === answer.fingerprint ? 'right' : 'codeWrong';
}
