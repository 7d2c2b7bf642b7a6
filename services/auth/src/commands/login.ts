import { refuse } from '@tunlo/contracts/auth/refusals';
import type { SignInTokens } from '@tunlo/contracts/auth/views';
import { roleOf } from '@tunlo/contracts/caller';
import { Refusal } from '@tunlo/contracts/refusal';
import { newId } from '@tunlo/service-kit/ids';
import Bowser from 'bowser';
import type { Context, Handle } from '../context.ts';
import { callerOf } from '../domain/sign-in.ts';
import { readSignInName } from '../domain/sign-in-name.ts';
import type { User } from '../domain/user.ts';
import type { Guesser } from '../guard.ts';
import { hashToken, newToken } from '../secrets.ts';
import type { Mark } from '../store/devices.ts';
import { lockIfPasswordStands } from './account.ts';
import { spendCode } from './second-factor.ts';

const LONGEST_DEVICE_NAME = 60;

type Attempt = Parameters<Handle<'login'>>[0] & { address: string | null };

/** A program may keep no secret of its own, and is then known by where it calls from. */
export function marksOf({
  device,
  address,
  userAgent,
}: Pick<Attempt, 'device' | 'address' | 'userAgent'>): Mark[] {
  return [
    ...(device ? [{ standing: 'device', value: device } as const] : []),
    ...(address ? [{ standing: 'network', value: `${address} ${userAgent ?? ''}` } as const] : []),
  ];
}

export function deviceName(userAgent: string | undefined): string {
  if (!userAgent) return '';
  const { browser, os } = Bowser.parse(userAgent);
  return ([browser.name, os.name].filter(Boolean).join(', ') || userAgent).slice(0, LONGEST_DEVICE_NAME);
}

async function checkCredentials(context: Context, user: User | null, attempt: Attempt): Promise<User> {
  const { passwords, guard, devices } = context;
  const { username, password, code, address } = attempt;
  // An unknown name is throttled like an account, so that the refusals tell nothing.
  const account = user?.id ?? `unknown:${readSignInName(username).value}`;
  const guesser: Guesser = {
    account,
    address,
    standing: await devices.standingOf(account, marksOf(attempt)),
  };
  const right = await guard.guessPassword(guesser, () => passwords.matches(user?.passwordHash, password));
  if (!user || !right) throw refuse('invalidCredentials');
  if (!user.secondFactor) return user;
  if (!code?.trim()) throw refuse('secondFactorNeeded');
  if (await guard.guessCode(guesser, () => spendCode(context, user.id, code))) return user;
  throw refuse('secondFactorWrong');
}

/** The lock puts this before a new password, role or second factor, which then ends it, or after one, which it then sees. */
async function startSignIn(context: Context, checked: User, attempt: Attempt): Promise<SignInTokens> {
  const [id, token, device] = [newId(), newToken(), deviceName(attempt.userAgent)];
  const user = await context.transact(async (): Promise<User> => {
    const locked = await lockIfPasswordStands(context, checked);
    if (!locked) throw refuse('invalidCredentials');
    if (locked.secondFactor && !checked.secondFactor) throw refuse('secondFactorNeeded');
    const now = context.clock.now();
    const signIn = {
      id,
      userId: locked.id,
      startedAt: now,
      device,
      ...(roleOf(locked) && { activeAt: now }),
    };
    await context.signIns.start(signIn, hashToken(token));
    await context.devices.remember(locked.id, marksOf(attempt), now);
    return locked;
  });
  const access = context.signToken(callerOf(user, { id }, context.settings));
  return { access, refresh: token, username: user.username };
}

export function login(context: Context): Handle<'login'> {
  return async (input, { address }) => {
    const attempt = { ...input, address };
    const user = await context.users.byName(readSignInName(input.username));
    // Not the name as typed, which may be a password in the wrong field.
    const about = { userId: user?.id, address, secondFactor: Boolean(user?.secondFactor) };
    try {
      const tokens = await startSignIn(context, await checkCredentials(context, user, attempt), attempt);
      context.log.info(about, 'Signed in');
      return tokens;
    } catch (error) {
      if (error instanceof Refusal)
        context.log.info({ ...about, refusal: error.code }, 'A sign-in was refused');
      throw error;
    }
  };
}
