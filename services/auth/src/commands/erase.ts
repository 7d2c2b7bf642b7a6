import { UserErased } from '@tunlo/contracts/auth/events';
import { refuse } from '@tunlo/contracts/auth/refusals';
import type { Context, Handle } from '../context.ts';
import { purposes } from '../domain/challenge.ts';
import { confirmPassword, lockIfPasswordStands, refuseIfLastOperator, signedIn } from './account.ts';

export function erase(context: Context): Handle<'erase'> {
  return async ({ password, eraseBy }, call) => {
    const checked = await confirmPassword(context, call, { field: 'password', password });
    await context.transact(async (transaction): Promise<void> => {
      if (eraseBy && eraseBy < context.clock.now()) throw refuse('erasureUnchecked');
      const user = signedIn(await lockIfPasswordStands(context, checked));
      await refuseIfLastOperator(context, user);
      await context.signIns.endAll(user.id, context.clock.now());
      await context.signIns.disown(user.id);
      await context.devices.forget(user.id);
      await context.challenges.cancel(user.id, purposes);
      await context.users.remove(user.id);
      transaction.emit(UserErased, { userId: user.id });
    });
    return null;
  };
}
