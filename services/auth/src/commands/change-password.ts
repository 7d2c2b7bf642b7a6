import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Handle, Parts } from '../parts.ts';
import { confirmPassword, lockIfPasswordStands, replacePassword, signedIn } from './account.ts';

export function changePassword(parts: Parts): Handle<'changePassword'> {
  return async ({ oldPassword, newPassword }, context) => {
    const checked = await confirmPassword(parts, context, { field: 'oldPassword', password: oldPassword });
    const passwordHash = await parts.passwords.hash(newPassword);
    await parts.transact(async (transaction: Transaction): Promise<void> => {
      const user = signedIn(await lockIfPasswordStands(parts, checked));
      await replacePassword(parts, transaction, user, passwordHash);
    });
    return null;
  };
}
