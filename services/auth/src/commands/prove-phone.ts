import { PhoneProved } from '@tunlo/contracts/auth/events';
import { refuse } from '@tunlo/contracts/auth/refusals';
import { isNigerian } from '@tunlo/nigeria/phone';
import { issuePhoneProof } from '@tunlo/service-kit/phone-proof';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { limits } from '../domain/limits.ts';
import { recoveryStart } from '../domain/user.ts';
import type { Handle, Parts } from '../parts.ts';
import { changeUser, signedIn } from './account.ts';
import { holds, type Secret, textCode, tryCode } from './challenge.ts';

export function sendPhoneCode(parts: Parts): Handle<'sendPhoneCode'> {
  const { throttle, users } = parts;
  return async ({ phone }, { caller, address }) => {
    if (!isNigerian(phone)) throw refuse('phoneAbroad').at('phone');
    await throttle.spendByAddress('messages', address);
    await throttle.spend(limits.proofCodesByUser, caller.userId);
    await throttle.spend(limits.proofCodesToPhone, phone);
    await parts.transact(async (transaction): Promise<void> => {
      const user = signedIn(await users.lock(caller.userId));
      await textCode(parts, transaction, user, { purpose: 'proof', phone });
    });
    return { phone };
  };
}

/** Numbers are recycled and phones change hands, so the latest proof wins. */
async function claimPhone(parts: Parts, transaction: Transaction, given: Secret): Promise<void> {
  const { userId, sentTo: phone } = given;
  const user = signedIn(await parts.users.lock(userId));
  if (!(await holds(parts, given))) throw refuse('codeExpired').at('code');
  const holder = await parts.users.byName({ kind: 'phone', value: phone });
  if (holder?.id === userId) return;
  if (holder) {
    await changeUser(parts, transaction, holder, { phoneProved: false });
    await parts.challenges.cancel(holder.id, ['proof', 'recovery']);
  }
  const now = parts.clock.now();
  const phoneRecoversFrom = recoveryStart(user, phone, now);
  await changeUser(parts, transaction, user, { phone, phoneProved: true, phoneRecoversFrom });
  transaction.emit(PhoneProved, { userId, phone, isNew: phoneRecoversFrom > now });
}

export function provePhone(parts: Parts): Handle<'provePhone'> {
  return async ({ phone, code }, { caller: { userId } }) => {
    const given: Secret = { userId, purpose: 'proof', sentTo: phone, secret: code };
    const verdict = await tryCode(parts, given);
    if (verdict !== 'right') throw refuse(verdict).at('code');
    await parts.transact((transaction) => claimPhone(parts, transaction, given));
    return { phoneProof: issuePhoneProof(parts.sealer, { userId, phone }, parts.clock.now()) };
  };
}
