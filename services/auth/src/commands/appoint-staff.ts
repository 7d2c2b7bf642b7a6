import { refuse } from '@tunlo/contracts/auth/refusals';
import { OperatorActed } from '@tunlo/contracts/operator-events';
import type { Context, Handle } from '../context.ts';
import { profileOf } from '../domain/user.ts';
import { changeUser, refuseIfLastOperator } from './account.ts';

const actions = {
  operator: 'auth.audit.madeOperator',
  clerk: 'auth.audit.madeClerk',
  none: 'auth.audit.removedFromStaff',
};

export function appointStaff(context: Context): Handle<'appointStaff'> {
  return ({ userId, staff }, { caller }) =>
    context.transact(async (transaction) => {
      const user = await context.users.lock(userId);
      if (!user) throw refuse('userNotFound');
      if (user.staff === staff) return profileOf(user);
      // The BFF hears of a dismissal a moment late, which is long enough to appoint oneself again.
      if (await context.signIns.hasEnded(caller.signInId)) throw refuse('signInEnded');
      await refuseIfLastOperator(context, user);
      await context.signIns.endAll(userId, context.clock.now());
      transaction.emit(OperatorActed, {
        staffId: caller.userId,
        action: actions[staff ?? 'none'],
        subject: { kind: 'user', id: userId },
        details: {},
      });
      return profileOf(await changeUser(context, transaction, user, { staff }));
    });
}
