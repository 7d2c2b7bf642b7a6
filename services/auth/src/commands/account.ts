import { UserChanged } from '@tunlo/contracts/auth/events';
import { refuse } from '@tunlo/contracts/auth/refusals';
import type { CallContext } from '@tunlo/service-kit/http/router';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { changed, recoversByPhone, snapshotOf, type User, type UserChange } from '../domain/user.ts';
import type { Parts } from '../parts.ts';

/** A token can outlive its account by a moment. */
export function signedIn(user: User | null): User {
  if (!user) throw refuse('signInEnded');
  return user;
}

export async function saveUser({ users }: Parts, transaction: Transaction, user: User): Promise<void> {
  await users.save(user);
  transaction.emit(UserChanged, { user: snapshotOf(user) });
  transaction.nudge('profile', [user.id]);
}

export async function changeUser(
  parts: Parts,
  transaction: Transaction,
  user: User,
  change: UserChange,
): Promise<User> {
  const next = changed(user, change);
  if (next !== user) await saveUser(parts, transaction, next);
  return next;
}

/** Has a signed-in caller show that they know the password, under the same throttle as signing in. */
export async function confirmPassword(
  { users, passwords, throttle }: Parts,
  { caller, address }: CallContext,
  { field, password }: { field: string; password: string },
): Promise<User> {
  const user = signedIn(await users.get(caller.userId));
  const isRight = (): Promise<boolean> => passwords.matches(user.passwordHash, password);
  if (await throttle.guessPassword(user.id, address, isRight)) return user;
  throw refuse('wrongPassword').at(field);
}

/** A password is checked before the transaction, and may have been changed since. */
export async function lockIfPasswordStands({ users }: Parts, checked: User): Promise<User | null> {
  const user = await users.lock(checked.id);
  return user?.passwordHash === checked.passwordHash ? user : null;
}

/** Whoever had the old password, a sign-in, a reset under way, or a number still in its first day, is shut out. */
export async function replacePassword(
  parts: Parts,
  transaction: Transaction,
  user: User,
  passwordHash: string,
): Promise<void> {
  const next = { ...user, passwordHash };
  await parts.users.save(next);
  if (!recoversByPhone(user, parts.clock.now()))
    await changeUser(parts, transaction, next, { phoneProved: false, phoneRecoversFrom: null });
  await parts.signIns.endAll(user.id, parts.clock.now());
  await parts.challenges.cancel(user.id, ['link', 'recovery']);
  await parts.throttle.forgive(user.id);
}

export async function refuseIfLastOperator({ users }: Parts, user: User): Promise<void> {
  if (user.staff === 'operator' && (await users.lockOperators()) === 1) throw refuse('lastOperator');
}
