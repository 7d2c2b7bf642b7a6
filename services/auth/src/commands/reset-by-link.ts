import { PasswordResetIssued } from '@tunlo/contracts/auth/events';
import { refuse } from '@tunlo/contracts/auth/refusals';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { addMs } from '@tunlo/units/time';
import { LINK_LIFE_MS } from '../domain/challenge.ts';
import { limits } from '../domain/limits.ts';
import type { User } from '../domain/user.ts';
import type { Handle, Parts } from '../parts.ts';
import { newToken } from '../secrets.ts';
import { answerOf, holds, type Secret } from './challenge.ts';
import { resetPassword, sendIfKnown } from './reset-password.ts';

function linkSecret({ id, email }: User, token: string): Secret {
  return { userId: id, purpose: 'link', sentTo: email, secret: token };
}

async function mailLink(parts: Parts, transaction: Transaction, user: User): Promise<void> {
  const { id: userId, email, language } = user;
  const token = newToken();
  const expiresAt = addMs(parts.clock.now(), LINK_LIFE_MS);
  await parts.challenges.issue(userId, 'link', { ...answerOf(parts, linkSecret(user, token)), expiresAt });
  const query = new URLSearchParams({ uidb64: Buffer.from(userId).toString('base64url'), token });
  const sealedPath = parts.sealer.seal(`/forgotten-password?${query}`);
  transaction.emit(PasswordResetIssued, { userId, email, sealedPath, language, expiresAt });
}

export function sendResetLink(parts: Parts): Handle<'sendResetLink'> {
  return async ({ email }, { address }) => {
    await parts.throttle.spendByAddress('messages', address);
    await parts.throttle.spend(limits.resetLinksToEmail, email);
    return sendIfKnown(parts, { kind: 'email', value: email }, (transaction, user) =>
      mailLink(parts, transaction, user),
    );
  };
}

/** A token is too long to guess, so wrong ones are not counted: a stranger could only spoil the link with them. */
export function resetPasswordByLink(parts: Parts): Handle<'resetPasswordByLink'> {
  return async ({ uidb64, token, newPassword }) => {
    const invalid = refuse('resetLinkInvalid');
    const user = await parts.users.get(Buffer.from(uidb64, 'base64url').toString());
    const given = user && linkSecret(user, token);
    if (!given || !(await holds(parts, given))) throw invalid;
    return resetPassword(parts, given, newPassword, invalid);
  };
}
