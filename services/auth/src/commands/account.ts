import { parseCode } from '@tunlo/contracts/auth/credentials';
import { SignInChanged, UserChanged } from '@tunlo/contracts/auth/events';
import { refuse } from '@tunlo/contracts/auth/refusals';
import type { PasswordReplaced } from '@tunlo/contracts/auth/views';
import type { DataOf } from '@tunlo/contracts/event';
import { refuseFields } from '@tunlo/contracts/refusal';
import type { CallContext } from '@tunlo/service-kit/http/router';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';
import {
  changed,
  hasPassword,
  recoversByPhone,
  snapshotOf,
  type User,
  type UserChange,
} from '../domain/user.ts';
import { recallCodes, tryCode } from './challenge.ts';

/** A token can outlive its account by a moment. */
export function signedIn(user: User | null): User {
  if (!user) throw refuse('signInEnded');
  return user;
}

export async function saveUser({ users }: Context, transaction: Transaction, user: User): Promise<void> {
  await users.save(user);
  transaction.emit(UserChanged, { user: snapshotOf(user) });
  transaction.invalidate('profile', [user.id]);
}

/** Has the contacts that a user had before a change told of it. */
export function warnOf(
  transaction: Transaction,
  what: DataOf<typeof SignInChanged>['changed'],
  { id: userId, email, phone, phoneProved, language }: User,
): void {
  transaction.emit(SignInChanged, { userId, changed: what, email, phone, phoneProved, language });
}

export async function changeUser(
  context: Context,
  transaction: Transaction,
  user: User,
  change: UserChange,
): Promise<User> {
  const next = changed(user, change);
  if (next !== user) await saveUser(context, transaction, next);
  for (const contact of ['email', 'phone'] as const) {
    if (next[contact] === user[contact]) continue;
    warnOf(transaction, contact, user);
    recallCodes(transaction, user.id, contact === 'email' ? 'link' : 'recovery');
  }
  return next;
}

async function confirmStandIn(context: Context, user: User, field: string, typed: string): Promise<void> {
  const code = parseCode(typed);
  if (!code.ok) throw refuseFields({ [field]: [code.problem] });
  const verdict = await tryCode(context, {
    userId: user.id,
    purpose: 'standIn',
    sentTo: user.phone,
    secret: code.value,
  });
  if (verdict !== 'right') throw refuse(verdict).at(field);
}

/** Has a caller give their password, with as many tries as at signing in, or else the code that stands in for it. */
export async function confirmPassword(
  context: Context,
  { caller, address }: CallContext,
  { field, password }: { field: string; password: string },
): Promise<User> {
  const { users, passwords, guard } = context;
  const user = signedIn(await users.get(caller.userId));
  if (!hasPassword(user)) {
    await confirmStandIn(context, user, field, password);
    return user;
  }
  const isRight = (): Promise<boolean> => passwords.matches(user.passwordHash, password);
  if (await guard.guessPassword({ account: user.id, standing: 'signedIn', address }, isRight)) return user;
  throw refuse('wrongPassword').at(field);
}

/** A password is checked before the transaction, and may have been changed since. */
export async function lockIfPasswordStands({ users }: Context, checked: User): Promise<User | null> {
  const user = await users.lock(checked.id);
  return user?.passwordHash === checked.passwordHash ? user : null;
}

/**
 * Whoever had the old password, a sign-in, a reset or set-up under way, or a number still in its first day, is shut
 * out. A second factor stays, and so does its count of wrong codes.
 */
export async function replacePassword(
  context: Context,
  transaction: Transaction,
  user: User,
  { passwordHash, byCode }: { passwordHash: string; byCode?: boolean },
): Promise<PasswordReplaced> {
  // However a first password comes, a code led to it: an e-mail for a reset link is added with one.
  const onCode = (byCode || !hasPassword(user)) && { passwordByCodeAt: context.clock.now() };
  const next = { ...user, ...onCode, passwordHash, pendingSecondFactor: null };
  await context.users.save(next);
  const phoneIsNew = !recoversByPhone(user, context.clock.now());
  if (phoneIsNew)
    await changeUser(context, transaction, next, { phoneProved: false, phoneRecoversFrom: null });
  await context.signIns.endAll(user.id, context.clock.now());
  await context.challenges.cancel(user.id, ['link', 'recovery']);
  recallCodes(transaction, user.id, 'link', 'recovery');
  await context.devices.outdate(user.id);
  await context.guard.forgive(user.id, 'wrongPasswords');
  warnOf(transaction, 'password', user);
  return phoneIsNew && user.phoneProved ? { phoneUnproved: true } : null;
}

export async function refuseIfLastOperator({ users }: Context, user: User): Promise<void> {
  if (user.staff === 'operator' && (await users.lockOperators()) === 1) throw refuse('lastOperator');
}
