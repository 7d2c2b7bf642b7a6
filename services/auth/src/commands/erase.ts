import { UserErased } from '@tunlo/contracts/auth/events';
import { purposes } from '../domain/challenge.ts';
import type { Handle, Parts } from '../parts.ts';
import { confirmPassword, lockIfPasswordStands, refuseIfLastOperator, signedIn } from './account.ts';

export function erase(parts: Parts): Handle<'erase'> {
  return async ({ password }, context) => {
    const checked = await confirmPassword(parts, context, { field: 'password', password });
    await parts.transact(async (transaction): Promise<void> => {
      const user = signedIn(await lockIfPasswordStands(parts, checked));
      await refuseIfLastOperator(parts, user);
      await parts.signIns.endAll(user.id, parts.clock.now());
      await parts.signIns.disown(user.id);
      await parts.challenges.cancel(user.id, purposes);
      await parts.users.remove(user.id);
      transaction.emit(UserErased, { userId: user.id });
    });
    return null;
  };
}
