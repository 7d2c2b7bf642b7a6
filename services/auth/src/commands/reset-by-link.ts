import { PasswordResetIssued } from '@tunlo/contracts/auth/events';
import { refuse } from '@tunlo/contracts/auth/refusals';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { addMs } from '@tunlo/units/time';
import type { Context, Handle } from '../context.ts';
import { LINK_LIFE_MS } from '../domain/challenge.ts';
import { limits } from '../domain/limits.ts';
import type { User } from '../domain/user.ts';
import { newToken } from '../secrets.ts';
import { answerOf, holds, type Secret } from './challenge.ts';
import { resetPassword, sendIfKnown } from './reset-password.ts';

function linkSecret({ id, email }: User, token: string): Secret {
  return { userId: id, purpose: 'link', sentTo: email, secret: token };
}

async function mailLink(context: Context, transaction: Transaction, user: User): Promise<void> {
  if (!user.email) return;
  const { id: userId, email, language } = user;
  const token = newToken();
  const expiresAt = addMs(context.clock.now(), LINK_LIFE_MS);
  await context.challenges.issue(userId, 'link', {
    ...answerOf(context, linkSecret(user, token)),
    expiresAt,
    wrongTries: 0,
    earlier: [],
  });
  const query = new URLSearchParams({ uidb64: Buffer.from(userId).toString('base64url'), token });
  const sealedPath = context.sealer.seal(`/forgotten-password?${query}`);
  transaction.emit(PasswordResetIssued, { userId, email, sealedPath, language, expiresAt });
}

export function sendResetLink(context: Context): Handle<'sendResetLink'> {
  return async ({ email }, { address }) => {
    await context.guard.spendByAddress('messages', address);
    await context.guard.spend(limits.resetLinksToEmail, email);
    return sendIfKnown(context, { kind: 'email', value: email }, (transaction, user) =>
      mailLink(context, transaction, user),
    );
  };
}

/** A token is too long to guess, so wrong ones are not counted: a stranger could only spoil the link with them. */
export function resetPasswordByLink(context: Context): Handle<'resetPasswordByLink'> {
  return async ({ uidb64, token, newPassword }) => {
    const invalid = refuse('resetLinkInvalid');
    const user = await context.users.get(Buffer.from(uidb64, 'base64url').toString());
    const given = user && linkSecret(user, token);
    if (!given || !(await holds(context, given))) throw invalid;
    return resetPassword(context, given, newPassword, invalid);
  };
}
