import { PhoneProved } from '@tunlo/contracts/auth/events';
import { refuse } from '@tunlo/contracts/auth/refusals';
import { refuseFields } from '@tunlo/contracts/refusal';
import { isNigerian } from '@tunlo/nigeria/phone';
import { issuePhoneProof } from '@tunlo/service-kit/phone-proof';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Instant } from '@tunlo/units/time';
import type { Context, Handle } from '../context.ts';
import { limits } from '../domain/limits.ts';
import { hasPassword, recoveryStart, type User } from '../domain/user.ts';
import { changeUser, confirmPassword, signedIn } from './account.ts';
import { endOtherCodes, holds, recallCodes, type Secret, textCode, tryCode } from './challenge.ts';

export function sendPhoneCode(context: Context): Handle<'sendPhoneCode'> {
  const { guard, users } = context;
  return async ({ phone, password }, { caller, address }) => {
    if (!isNigerian(phone)) throw refuse('phoneAbroad').at('phone');
    // Released programs send no password, but none of them signs in by code.
    if (!password && caller.byCode && phone !== signedIn(await users.get(caller.userId)).phone)
      throw refuseFields({ password: [{ code: 'auth.passwordNeededForPhone' }] });
    if (password) await confirmPassword(context, { caller, address }, { field: 'password', password });
    await guard.spendByAddress('messages', address);
    await guard.spend(limits.proofCodesByUser, caller.userId);
    await guard.spend(limits.proofCodesToPhone, phone);
    const expiresAt = await context.transact(async (transaction): Promise<Instant> => {
      const user = signedIn(await users.lock(caller.userId));
      return textCode(context, transaction, user, { purpose: 'proof', phone });
    });
    return { phone, expiresAt };
  };
}

/** Whoever has proved the number so far. It is never taken from someone who has no other way in. */
async function holderOf({ users }: Context, { userId, sentTo: phone }: Secret): Promise<User | null> {
  const holder = await users.byName({ kind: 'phone', value: phone });
  if (holder && holder.id !== userId && !hasPassword(holder)) throw refuse('phoneIsOnlyKey');
  return holder;
}

/** Numbers are recycled and phones change hands, so the latest proof wins. */
async function claimPhone(context: Context, transaction: Transaction, given: Secret): Promise<void> {
  const { userId, sentTo: phone } = given;
  const user = signedIn(await context.users.lock(userId));
  if (!(await holds(context, given))) throw refuse('codeExpired').at('code');
  await endOtherCodes(context, given);
  recallCodes(transaction, userId, 'proof');
  const holder = await holderOf(context, given);
  if (holder?.id === userId) return;
  if (holder) {
    await changeUser(context, transaction, holder, { phoneProved: false });
    await context.challenges.cancel(holder.id, ['proof', 'recovery']);
    recallCodes(transaction, holder.id, 'proof', 'recovery');
  }
  const now = context.clock.now();
  const phoneRecoversFrom = recoveryStart(user, phone, now);
  await changeUser(context, transaction, user, { phone, phoneProved: true, phoneRecoversFrom });
  transaction.emit(PhoneProved, { userId, phone, isNew: phoneRecoversFrom > now });
}

export function provePhone(context: Context): Handle<'provePhone'> {
  return async ({ phone, code, checkOnly }, { caller: { userId } }) => {
    const given: Secret = { userId, purpose: 'proof', sentTo: phone, secret: code };
    const verdict = await tryCode(context, given);
    if (verdict !== 'right') throw refuse(verdict).at('code');
    if (checkOnly) await holderOf(context, given);
    else await context.transact((transaction) => claimPhone(context, transaction, given));
    return { phoneProof: issuePhoneProof(context.sealer, { userId, phone }, context.clock.now()) };
  };
}

export function ownPhoneProof({ users, sealer, clock }: Context): Handle<'ownPhoneProof'> {
  return async (_input, { caller: { userId } }) => {
    const { phone, phoneProved } = signedIn(await users.get(userId));
    return phoneProved
      ? { phone, phoneProof: issuePhoneProof(sealer, { userId, phone }, clock.now()) }
      : null;
  };
}
