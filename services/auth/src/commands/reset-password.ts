import type { Refusal } from '@tunlo/contracts/refusal';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { SignInName } from '../domain/sign-in-name.ts';
import type { User } from '../domain/user.ts';
import type { Parts } from '../parts.ts';
import { replacePassword } from './account.ts';
import { holds, type Secret } from './challenge.ts';

/** Sends a secret to whoever has this e-mail or proved phone. The caller is not told whether anyone does. */
export async function sendIfKnown(
  parts: Parts,
  name: SignInName,
  send: (transaction: Transaction, user: User) => Promise<void>,
): Promise<null> {
  await parts.transact(async (transaction: Transaction): Promise<void> => {
    const found = await parts.users.byName(name);
    const user = found && (await parts.users.lock(found.id));
    if (user) await send(transaction, user);
  });
  return null;
}

/** Checks the secret again in the transaction that uses it up, so that it works once. */
export async function resetPassword(
  parts: Parts,
  given: Secret,
  newPassword: string,
  usedUp: Refusal,
): Promise<null> {
  const passwordHash = await parts.passwords.hash(newPassword);
  await parts.transact(async (transaction: Transaction): Promise<void> => {
    const user = await parts.users.lock(given.userId);
    if (!user || !(await holds(parts, given))) throw usedUp;
    await replacePassword(parts, transaction, user, passwordHash);
  });
  return null;
}
