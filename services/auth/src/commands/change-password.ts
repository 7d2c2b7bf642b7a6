import type { Handle, Parts } from '../parts.ts';
import { confirmPassword, lockIfPasswordStands, replacePassword, signedIn } from './account.ts';

export function changePassword(parts: Parts): Handle<'changePassword'> {
  return async ({ oldPassword, newPassword }, context) => {
    const checked = await confirmPassword(parts, context, { field: 'oldPassword', password: oldPassword });
    const passwordHash = await parts.passwords.hash(newPassword);
    await parts.transact(async (): Promise<void> => {
      await replacePassword(parts, signedIn(await lockIfPasswordStands(parts, checked)), passwordHash);
    });
    return null;
  };
}
