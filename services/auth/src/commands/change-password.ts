import type { PasswordReplaced } from '@tunlo/contracts/auth/views';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context, Handle } from '../context.ts';
import { confirmPassword, lockIfPasswordStands, replacePassword, signedIn } from './account.ts';

export function changePassword(context: Context): Handle<'changePassword'> {
  return async ({ oldPassword, newPassword }, call) => {
    const checked = await confirmPassword(context, call, { field: 'oldPassword', password: oldPassword });
    const passwordHash = await context.passwords.hash(newPassword);
    return context.transact(async (transaction: Transaction): Promise<PasswordReplaced> => {
      const user = signedIn(await lockIfPasswordStands(context, checked));
      return replacePassword(context, transaction, user, passwordHash);
    });
  };
}
