import { refuse } from '@tunlo/contracts/auth/refusals';
import { fieldsOf, roleOf } from '@tunlo/contracts/caller';
import { OperatorActed, OperatorAlerted } from '@tunlo/contracts/operator-events';
import { systemCaller } from '@tunlo/service-kit/tokens';
import { phrase } from '@tunlo/units/phrase';
import type { Context, Handle } from '../context.ts';
import { hasPassword, profileOf } from '../domain/user.ts';
import { changeUser, refuseIfLastOperator } from './account.ts';
import { recordAppointment } from './record-appointment.ts';

const actions = {
  operator: 'madeOperator',
  clerk: 'madeClerk',
  accountant: 'madeAccountant',
  support: 'madeSupport',
  none: 'removedFromStaff',
};

export function appointStaff(context: Context): Handle<'appointStaff'> {
  return ({ userId, staff: role }, { caller }) =>
    context.transact(async (transaction) => {
      const user = await context.users.lock(userId);
      if (!user) throw refuse('userNotFound');
      if (role && !hasPassword(user)) throw refuse('staffNeedPassword');
      const byId = caller.userId === systemCaller.userId ? null : caller.userId;
      if (roleOf(user) === role) {
        // `tunlo appoint` needs no approval, so it also settles one that waits or was refused.
        if (role && byId === null && (await context.appointments.get(userId))?.byId)
          await recordAppointment(context, transaction, { id: userId, role, byId });
        return profileOf(user);
      }
      // The BFF hears of a dismissal a moment late, which is long enough to appoint oneself again.
      if (await context.signIns.hasEnded(caller.signInId)) throw refuse('signInEnded');
      await refuseIfLastOperator(context, user);
      await context.signIns.endAll(userId, context.clock.now());
      const action = actions[role ?? 'none'];
      transaction.emit(OperatorActed, {
        staffId: caller.userId,
        action: `auth.audit.${action}`,
        subject: { kind: 'user', id: userId },
        details: {},
      });
      // It goes before the change, so that an operator who is being removed is among those told.
      transaction.emit(OperatorAlerted, {
        key: `staff:${userId}:${user.version}`,
        alert: phrase(`auth.alert.${action}`, { username: user.username }),
      });
      await recordAppointment(context, transaction, { id: userId, role, byId });
      return profileOf(await changeUser(context, transaction, user, fieldsOf(role)));
    });
}
