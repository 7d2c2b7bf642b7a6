import type { PasswordReplaced } from '@tunlo/contracts/auth/views';
import type { Refusal } from '@tunlo/contracts/refusal';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';
import type { SignInName } from '../domain/sign-in-name.ts';
import type { User } from '../domain/user.ts';
import { replacePassword } from './account.ts';
import { holds, type Secret } from './challenge.ts';
import { hashNewPassword } from './new-password.ts';

/** Sends a secret to whoever has this e-mail or proved phone. The caller is not told whether anyone does. */
export async function sendIfKnown(
  context: Context,
  name: SignInName,
  send: (transaction: Transaction, user: User) => Promise<void>,
): Promise<null> {
  await context.transact(async (transaction: Transaction): Promise<void> => {
    const found = await context.users.byName(name);
    const user = found && (await context.users.lock(found.id));
    if (user) await send(transaction, user);
  });
  return null;
}

/** Checks the secret again in the transaction that uses it up, so that it works once. */
export async function resetPassword(
  context: Context,
  given: Secret,
  newPassword: string,
  usedUp: Refusal,
): Promise<PasswordReplaced> {
  const passwordHash = await hashNewPassword(context, { field: 'newPassword', password: newPassword });
  return context.transact(async (transaction: Transaction): Promise<PasswordReplaced> => {
    const user = await context.users.lock(given.userId);
    if (!user || !(await holds(context, given))) throw usedUp;
    return replacePassword(context, transaction, user, {
      passwordHash,
      byCode: given.purpose === 'recovery',
    });
  });
}
