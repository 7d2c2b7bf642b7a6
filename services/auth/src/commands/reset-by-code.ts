import { refuse } from '@tunlo/contracts/auth/refusals';
import { limits } from '../domain/limits.ts';
import { recoversByPhone } from '../domain/user.ts';
import type { Handle, Parts } from '../parts.ts';
import { type Secret, textCode, tryCode } from './challenge.ts';
import { resetPassword, sendIfKnown } from './reset-password.ts';

export function sendResetCode(parts: Parts): Handle<'sendResetCode'> {
  return async ({ phone }, { address }) => {
    await parts.throttle.spendByAddress('messages', address);
    await parts.throttle.spend(limits.resetCodesToPhone, phone);
    return sendIfKnown(parts, { kind: 'phone', value: phone }, async (transaction, user) => {
      if (recoversByPhone(user, parts.clock.now()))
        await textCode(parts, transaction, user, { purpose: 'recovery', phone });
    });
  };
}

/** Every failure has the same refusal, so that none tells whether the number has an account. */
export function resetPasswordByCode(parts: Parts): Handle<'resetPasswordByCode'> {
  return async ({ phone, code, newPassword }, { address }) => {
    const invalid = refuse('resetCodeInvalid').at('code');
    const user = await parts.users.byName({ kind: 'phone', value: phone });
    const given: Secret | null = user && {
      userId: user.id,
      purpose: 'recovery',
      sentTo: phone,
      secret: code,
    };
    const isRight = async (): Promise<boolean> => given !== null && (await tryCode(parts, given)) === 'right';
    const right = await parts.throttle.guess(address, isRight);
    if (!given || !right) throw invalid;
    return resetPassword(parts, given, newPassword, invalid);
  };
}
