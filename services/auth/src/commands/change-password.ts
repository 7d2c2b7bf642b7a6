import type { PasswordReplaced } from '@tunlo/contracts/auth/views';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context, Handle } from '../context.ts';
import { confirmPassword, lockIfPasswordStands, replacePassword, signedIn } from './account.ts';
import { hashNewPassword } from './new-password.ts';

export function changePassword(context: Context): Handle<'changePassword'> {
  return async ({ oldPassword, newPassword }, call) => {
    const checked = await confirmPassword(context, call, { field: 'oldPassword', password: oldPassword });
    const passwordHash = await hashNewPassword(context, { field: 'newPassword', password: newPassword });
    return context.transact(async (transaction: Transaction): Promise<PasswordReplaced> => {
      const user = signedIn(await lockIfPasswordStands(context, checked));
      return replacePassword(context, transaction, user, { passwordHash });
    });
  };
}
