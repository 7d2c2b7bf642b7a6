import { refuse } from '@tunlo/contracts/auth/refusals';
import { OperatorActed } from '@tunlo/contracts/operator-events';
import { profileOf } from '../domain/user.ts';
import type { Handle, Parts } from '../parts.ts';
import { changeUser, refuseIfLastOperator } from './account.ts';

const actions = {
  operator: 'auth.audit.madeOperator',
  clerk: 'auth.audit.madeClerk',
  none: 'auth.audit.removedFromStaff',
};

export function appointStaff(parts: Parts): Handle<'appointStaff'> {
  return ({ userId, staff }, { caller }) =>
    parts.transact(async (transaction) => {
      const user = await parts.users.lock(userId);
      if (!user) throw refuse('userNotFound');
      if (user.staff === staff) return profileOf(user);
      // The BFF hears of a dismissal a moment late, which is long enough to appoint oneself again.
      if (await parts.signIns.hasEnded(caller.signInId)) throw refuse('signInEnded');
      await refuseIfLastOperator(parts, user);
      await parts.signIns.endAll(userId, parts.clock.now());
      transaction.emit(OperatorActed, {
        staffId: caller.userId,
        action: actions[staff ?? 'none'],
        subject: { kind: 'user', id: userId },
        details: {},
      });
      return profileOf(await changeUser(parts, transaction, user, { staff }));
    });
}
