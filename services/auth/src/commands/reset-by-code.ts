import { refuse } from '@tunlo/contracts/auth/refusals';
import type { Context, Handle } from '../context.ts';
import { limits } from '../domain/limits.ts';
import { recoversByPhone } from '../domain/user.ts';
import { type Secret, textCode, tryCode } from './challenge.ts';
import { resetPassword, sendIfKnown } from './reset-password.ts';

export function sendResetCode(context: Context): Handle<'sendResetCode'> {
  return async ({ phone }, { address }) => {
    await context.guard.spendByAddress('messages', address);
    await context.guard.spend(limits.resetCodesToPhone, phone);
    return sendIfKnown(context, { kind: 'phone', value: phone }, async (transaction, user) => {
      if (recoversByPhone(user, context.clock.now()))
        await textCode(context, transaction, user, { purpose: 'recovery', phone });
    });
  };
}

/** Every failure has the same refusal, so that none tells whether the number has an account. */
export function resetPasswordByCode(context: Context): Handle<'resetPasswordByCode'> {
  return async ({ phone, code, newPassword }, { address }) => {
    const invalid = refuse('resetCodeInvalid').at('code');
    const user = await context.users.byName({ kind: 'phone', value: phone });
    const given: Secret | null = user && {
      userId: user.id,
      purpose: 'recovery',
      sentTo: phone,
      secret: code,
    };
    const isRight = async (): Promise<boolean> =>
      given !== null && (await tryCode(context, given)) === 'right';
    const right = await context.guard.guess(address, isRight);
    if (!given || !right) throw invalid;
    return resetPassword(context, given, newPassword, invalid);
  };
}
