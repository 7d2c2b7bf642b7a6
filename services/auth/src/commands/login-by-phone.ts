import { parseCode } from '@tunlo/contracts/auth/credentials';
import { PhoneProved } from '@tunlo/contracts/auth/events';
import { refuse } from '@tunlo/contracts/auth/refusals';
import { isNigerian } from '@tunlo/nigeria/phone';
import { newCode } from '@tunlo/service-kit/codes';
import { newId } from '@tunlo/service-kit/ids';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context, Handle } from '../context.ts';
import { limits } from '../domain/limits.ts';
import { joinedByPhone, madeUpUsername, opensByCode } from '../domain/newcomer.ts';
import { callerOf } from '../domain/sign-in.ts';
import { hasPassword, type User } from '../domain/user.ts';
import { hashToken, newToken } from '../secrets.ts';
import { saveUser } from './account.ts';
import { holds, recallCodes, type Secret, textAccessCode, tryCode } from './challenge.ts';
import { deviceName, marksOf } from './login.ts';

type Attempt = Parameters<Handle<'loginByPhone'>>[0];

/** A login code is the number's, not an account's, so it behaves the same whether or not there is one. */
const holderOf = ({ sealer }: Context, phone: string): string => sealer.fingerprint(`login:${phone}`);

export function sendLoginCode(context: Context): Handle<'sendLoginCode'> {
  const { guard, users, devices } = context;
  return async ({ phone, language, device }, { address }) => {
    if (!isNigerian(phone)) throw refuse('phoneAbroad').at('phone');
    await guard.spendByAddress('messages', address);
    const holder = holderOf(context, phone);
    const user = await users.byName({ kind: 'phone', value: phone });
    // A device that has signed in has a count of its own, so that a stranger cannot use up the owner's codes.
    const standing = await devices.standingOf(user?.id ?? holder, marksOf({ device, address: null }));
    await guard.spend(limits.loginCodesToPhone, `${standing}:${phone}`);
    await textAccessCode(context, { holder, purpose: 'login', phone, language, isForNewcomer: !user });
    return { phone };
  };
}

async function freeUsername(context: Context, firstName: string): Promise<string> {
  const value = madeUpUsername(firstName, newCode());
  return (await context.users.byName({ kind: 'username', value })) ? freeUsername(context, firstName) : value;
}

async function join(context: Context, transaction: Transaction, attempt: Attempt): Promise<User> {
  const { phone, language, firstName, lastName, state = '' } = attempt;
  if (!firstName || !lastName) throw refuse('nameNeeded').at(firstName ? 'lastName' : 'firstName');
  const username = await freeUsername(context, firstName);
  const user = joinedByPhone(
    { id: newId(), username, firstName, lastName, phone, language, state },
    context.clock.now(),
  );
  await saveUser(context, transaction, user);
  transaction.emit(PhoneProved, { userId: user.id, phone });
  return user;
}

/** Only a right code learns anything of the account. A refusal undoes the transaction, and so leaves the code good. */
export function loginByPhone(context: Context): Handle<'loginByPhone'> {
  const { users, challenges, signIns, devices, guard, clock, log } = context;
  return async (attempt, { address }) => {
    const { phone } = attempt;
    const parsed = parseCode(attempt.code);
    const code = parsed.ok ? parsed.value : attempt.code;
    const given: Secret = { userId: holderOf(context, phone), purpose: 'login', sentTo: phone, secret: code };
    if (!(await guard.guess(address, async () => (await tryCode(context, given)) === 'right'))) {
      log.info({ address, refusal: 'auth.loginCodeInvalid' }, 'A sign-in was refused');
      throw refuse('loginCodeInvalid').at('code');
    }
    const [refresh, now] = [newToken(), clock.now()];
    const signIn = { id: newId(), startedAt: now, byCodeAt: now, device: deviceName(attempt.userAgent) };

    const { user, joined } = await context.transact(async (transaction: Transaction) => {
      if (!(await holds(context, given))) throw refuse('loginCodeInvalid').at('code');
      await challenges.cancel(given.userId, ['login']);
      recallCodes(transaction, given.userId, 'login');
      const found = await users.byName({ kind: 'phone', value: phone });
      const known = found && (await users.lock(found.id));
      if (known && !opensByCode(known, now)) throw refuse('usePassword');
      const user = known ?? (await join(context, transaction, attempt));
      await signIns.start({ ...signIn, userId: user.id }, hashToken(refresh));
      // A known device has tries of its own at the password, which a code must not earn.
      if (!hasPassword(user)) await devices.remember(user.id, marksOf({ ...attempt, address }), now);
      return { user, joined: !known };
    });
    log.info({ userId: user.id, address, byCode: true }, 'Signed in');
    const access = context.signToken(callerOf(user, signIn, context.settings));
    return { access, refresh, username: user.username, joined };
  };
}
