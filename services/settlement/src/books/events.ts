import { isDeepStrictEqual } from 'node:util';
import type { Caller } from '@tunlo/contracts/caller';
import type { DataOf } from '@tunlo/contracts/event';
import { OperatorActed, OperatorAlerted } from '@tunlo/contracts/operator-events';
import { type DueSnapshot, PayoutChanged } from '@tunlo/contracts/settlement/events';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { type PhraseParams, phrase } from '@tunlo/units/phrase';
import type { Due } from '../domain/due.ts';
import type { Change } from './draft.ts';

const told = (due: Due | null): unknown[] => [due?.status, due?.reason, due?.amountKobo];

function isWorthTelling({ before, after }: Change<Due>): boolean {
  const considered = after.status !== 'waiting' || after.reason !== null;
  return considered && !isDeepStrictEqual(told(before), told(after));
}

function snapshotOf({ id, version, binId, kind, amountKobo, status, reason, paidAt }: Due): DueSnapshot {
  return { id, version, binId, kind, amountKobo, status, reason, paidAt };
}

const needsOperator = (due: Due | null): boolean => due?.status === 'held' || due?.status === 'failed';

/** One event for each payee and payout. */
export function emitDueChanges(transaction: Transaction, changes: readonly Change<Due>[]): void {
  const events = new Map<string, DataOf<typeof PayoutChanged>>();
  for (const { after: due } of changes.filter(isWorthTelling)) {
    const payoutId = ['paying', 'paid', 'failed'].includes(due.status) ? due.reference : null;
    const key = `${due.payeeId} ${payoutId}`;
    const event = events.get(key) ?? { payeeId: due.payeeId, payoutId, dues: [] };
    event.dues.push(snapshotOf(due));
    events.set(key, event);
  }
  for (const event of events.values()) transaction.emit(PayoutChanged, event);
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
  operator: Caller,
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
