import { AccessCodeIssued, CodesEnded, PhoneCodeIssued } from '@tunlo/contracts/auth/events';
import type { Language } from '@tunlo/contracts/languages';
import { newCode } from '@tunlo/service-kit/codes';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { addMs, type Instant } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import {
  type Answer,
  CODE_LIFE_MS,
  isLastTry,
  judge,
  narrowedTo,
  type Purpose,
  stillGood,
  type Verdict,
} from '../domain/challenge.ts';
import type { User } from '../domain/user.ts';

/** A secret that went, or is said to have gone, to one of a user's phones or mailboxes. */
export type Secret = { userId: string; purpose: Purpose; sentTo: string; secret: string };

/** Keyed, because a plain hash of six digits is undone by trying all million. */
export function answerOf({ sealer }: Context, { userId, purpose, sentTo, secret }: Secret): Answer {
  return { sentTo, fingerprint: sealer.fingerprint(`${purpose}:${userId}:${secret}`) };
}

async function issueCode(
  context: Context,
  to: Omit<Secret, 'secret'>,
): Promise<{ sealedCode: string; expiresAt: Instant }> {
  const { userId, purpose, sentTo } = to;
  const code = newCode();
  const now = context.clock.now();
  const expiresAt = addMs(now, CODE_LIFE_MS);
  const answer = answerOf(context, { ...to, secret: code });
  const earlier = stillGood(await context.challenges.get(userId, purpose), sentTo, now);
  await context.challenges.issue(userId, purpose, { ...answer, expiresAt, wrongTries: 0, earlier });
  return { sealedCode: context.sealer.seal(code), expiresAt };
}

/** Answers with the time at which the code ends. */
export async function textCode(
  context: Context,
  transaction: Transaction,
  { id: userId, language }: User,
  { purpose, phone }: { purpose: 'proof' | 'recovery'; phone: string },
): Promise<Instant> {
  const code = await issueCode(context, { userId, purpose, sentTo: phone });
  transaction.emit(PhoneCodeIssued, { userId, phone, purpose, language, ...code });
  return code.expiresAt;
}

type AccessCode = {
  holder: string;
  purpose: 'login' | 'standIn';
  phone: string;
  language: Language;
  isForNewcomer: boolean;
};

export function textAccessCode(context: Context, { phone, ...about }: AccessCode): Promise<void> {
  return context.transact(async (transaction: Transaction): Promise<void> => {
    const code = await issueCode(context, { userId: about.holder, purpose: about.purpose, sentTo: phone });
    transaction.emit(AccessCodeIssued, { ...about, ...code, sealedPhone: context.sealer.seal(phone) });
  });
}

/** Keeps a code or link that no longer works from being sent, should it still be waiting. */
export function recallCodes(transaction: Transaction, userId: string, ...purposes: Purpose[]): void {
  transaction.emit(CodesEnded, { userId, purposes });
}

/** Judges a code and counts it if wrong. Call it outside a transaction, whose refusal would undo the count. */
export async function tryCode(context: Context, given: Secret): Promise<Verdict> {
  const answer = answerOf(context, given);
  const challenge = await context.challenges.attempt(given.userId, given.purpose, answer.fingerprint);
  const verdict = judge(challenge, answer, context.clock.now());
  if (verdict === 'codeWrong' && challenge && isLastTry(challenge))
    await context.transact(async (transaction) => recallCodes(transaction, given.userId, given.purpose));
  return verdict;
}

/** Whether a secret is good just now. It counts no try. */
export async function holds(context: Context, given: Secret): Promise<boolean> {
  const challenge = await context.challenges.get(given.userId, given.purpose);
  return judge(challenge, answerOf(context, given), context.clock.now()) === 'right';
}

/** Once one of the codes sent has been used, the others end. */
export async function endOtherCodes(context: Context, used: Secret): Promise<void> {
  const challenge = await context.challenges.get(used.userId, used.purpose);
  if (challenge?.earlier.length)
    await context.challenges.issue(used.userId, used.purpose, narrowedTo(challenge, answerOf(context, used)));
}
