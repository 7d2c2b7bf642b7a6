import { refuse } from '@tunlo/contracts/auth/refusals';
import type { SignInTokens } from '@tunlo/contracts/auth/views';
import { newId } from '@tunlo/service-kit/ids';
import type { Context, Handle } from '../context.ts';
import { readSignInName } from '../domain/sign-in-name.ts';
import type { User } from '../domain/user.ts';
import { hashToken, newToken } from '../secrets.ts';
import { lockIfPasswordStands, signedIn } from './account.ts';

/** The lock puts this before a new password or role, which then ends it, or after one, which it then sees. */
async function startSignIn(context: Context, checked: User): Promise<SignInTokens> {
  const signInId = newId();
  const token = newToken();
  const { id, staff, username } = await context.transact(async (): Promise<User> => {
    const user = await lockIfPasswordStands(context, checked);
    if (!user) throw refuse('invalidCredentials');
    await context.signIns.start({ id: signInId, userId: user.id }, hashToken(token), context.clock.now());
    return user;
  });
  return { access: context.signToken({ userId: id, signInId, staff }), refresh: token, username };
}

export function login(context: Context): Handle<'login'> {
  const { users, passwords, guard } = context;
  return async ({ username, password }, { address }) => {
    const name = readSignInName(username);
    const user = await users.byName(name);
    const isRight = (): Promise<boolean> => passwords.matches(user?.passwordHash, password);
    // An unknown name is throttled like an account, so that the refusals tell nothing.
    const right = await guard.guessPassword(user?.id ?? `unknown:${name.value}`, address, isRight);
    if (!user || !right) throw refuse('invalidCredentials');
    return startSignIn(context, user);
  };
}

export function refresh({ signIns, users, clock, signToken }: Context): Handle<'refresh'> {
  return async (input) => {
    const signIn = await signIns.live(hashToken(input.refresh), clock.now());
    if (!signIn) throw refuse('signInEnded');
    const { id, staff } = signedIn(await users.get(signIn.userId));
    return { access: signToken({ userId: id, signInId: signIn.id, staff }) };
  };
}

export function logout({ signIns, clock }: Context): Handle<'logout'> {
  return async (input) => {
    await signIns.end(hashToken(input.refresh), clock.now());
    return null;
  };
}
