import { instant } from '@tunlo/contracts/event-fields';
import { type Instant, MINUTE_MS } from '@tunlo/units/time';
import * as z from 'zod';

export const CODE_LIFE_MS = 10 * MINUTE_MS;
export const LINK_LIFE_MS = 30 * MINUTE_MS;
const MOST_WRONG_TRIES = 5;

export const purposes = ['proof', 'recovery', 'link', 'login', 'standIn'] as const;
export type Purpose = (typeof purposes)[number];

const sentSchema = z.object({
  sentTo: z.string(),
  fingerprint: z.string(),
  expiresAt: instant,
  wrongTries: z.int(),
});
type Sent = z.infer<typeof sentSchema>;

/** A secret sent to a phone or a mailbox, to be given back. A user has one challenge for each purpose. */
export const challengeSchema = sentSchema.extend({
  /** Codes sent before this one, each with the wrong tries that it had met by the time of this one. */
  earlier: z.array(sentSchema).default([]),
});
export type Challenge = z.infer<typeof challengeSchema>;

export type Answer = Pick<Challenge, 'sentTo' | 'fingerprint'>;

export type Verdict = 'right' | 'codeWrong' | 'codeExpired' | 'codeTriesSpent';

/** A wrong try counts against every code sent so far, so sending more gives a guesser no better odds on any. */
function secretsOf({ earlier, ...latest }: Challenge): Sent[] {
  const counted = (sent: Sent): Sent => ({ ...sent, wrongTries: sent.wrongTries + latest.wrongTries });
  return [latest, ...earlier.map(counted)];
}

function secretFor(challenge: Challenge, { fingerprint }: Answer): Sent | undefined {
  return secretsOf(challenge).find((sent: Sent): boolean => sent.fingerprint === fingerprint);
}

function standingOf(sent: Sent, sentTo: string, now: Instant): Verdict {
  if (sent.sentTo !== sentTo || sent.expiresAt <= now) return 'codeExpired';
  return sent.wrongTries >= MOST_WRONG_TRIES ? 'codeTriesSpent' : 'right';
}

export function judge(challenge: Challenge | null, answer: Answer, now: Instant): Verdict {
  if (!challenge) return 'codeExpired';
  const standing = standingOf(challenge, answer.sentTo, now);
  if (standing !== 'right') return standing;
  const sent = secretFor(challenge, answer);
  return sent ? standingOf(sent, answer.sentTo, now) : 'codeWrong';
}

export function isLastTry({ wrongTries }: Challenge): boolean {
  return wrongTries === MOST_WRONG_TRIES - 1;
}

/** A text can be slow, so the codes that went to this phone before stay good beside a new one. */
export function stillGood(challenge: Challenge | null, sentTo: string, now: Instant): Sent[] {
  const secrets = challenge ? secretsOf(challenge) : [];
  return secrets.filter((sent: Sent): boolean => standingOf(sent, sentTo, now) === 'right');
}

/** The challenge with only the code that was used, which may be given again after a lost reply. */
export function narrowedTo(challenge: Challenge, answer: Answer): Challenge {
  return { ...(secretFor(challenge, answer) ?? challenge), earlier: [] };
}
