import { isDeepStrictEqual } from 'node:util';
import type { Caller } from '@tunlo/contracts/caller';
import type { DataOf } from '@tunlo/contracts/event';
import { OperatorActed, OperatorAlerted } from '@tunlo/contracts/operator-events';
import { PayoutChanged } from '@tunlo/contracts/settlement/events';
import type { Change } from '@tunlo/service-kit/store/collection';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { type PhraseParams, phrase } from '@tunlo/units/phrase';
import { type Due, isConsidered } from '../domain/due.ts';

const published = (due: Due | null): unknown[] => [due?.status, due?.reason, due?.amountKobo, due?.accountId];

function isWorthPublishing({ before, after }: Change<Due>): boolean {
  return isConsidered(after) && !isDeepStrictEqual(published(before), published(after));
}

const needsOperator = (due: Due | null): boolean => due?.status === 'held' || due?.status === 'failed';

/** The data of one `PayoutChanged` for each payee and payout. */
export function payoutChangesOf(dues: readonly Due[]): DataOf<typeof PayoutChanged>[] {
  const events = new Map<string, DataOf<typeof PayoutChanged>>();
  for (const due of dues) {
    const payoutId = ['paying', 'paid', 'failed'].includes(due.status) ? due.reference : null;
    const key = `${due.payeeId} ${payoutId}`;
    const event = events.get(key) ?? { payeeId: due.payeeId, payoutId, dues: [] };
    if (due.disputeId) event.awards = [...(event.awards ?? []), due];
    else event.dues.push(due);
    events.set(key, event);
  }
  return [...events.values()];
}

export function emitDueChanges(transaction: Transaction, changes: readonly Change<Due>[]): void {
  const dues = changes.filter(isWorthPublishing).map(({ after }) => after);
  for (const event of payoutChangesOf(dues)) transaction.emit(PayoutChanged, event);
  if (changes.length > 0)
    transaction.invalidate('payment', [...new Set(changes.map(({ after }) => after.payeeId))]);
  if (changes.some(({ before, after }) => needsOperator(before) || needsOperator(after))) {
    transaction.invalidate('operator', 'staff');
  }
}

/** The operator is told once for each name and `about`. */
export function alert(transaction: Transaction, name: string, about: string, params?: PhraseParams): void {
  transaction.emit(OperatorAlerted, {
    key: `settlement.${name}:${about}`,
    alert: phrase(`settlement.alert.${name}`, params),
  });
}

export function audit(
  transaction: Transaction,
  operator: Pick<Caller, 'userId'>,
  action: string,
  subject: DataOf<typeof OperatorActed>['subject'],
  details: PhraseParams = {},
): void {
  transaction.emit(OperatorActed, {
    staffId: operator.userId,
    action: `settlement.audit.${action}`,
    subject,
    details,
  });
  transaction.invalidate('operator', 'staff');
}
