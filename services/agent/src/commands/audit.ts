import { OperatorActed } from '@tunlo/contracts/operator-events';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { PhraseParams } from '@tunlo/units/phrase';

/** Which operator acts on which agent. */
export type Oversight = { staffId: string; agentId: string };

export type AuditedAction =
  'enrolled' | 'verified' | 'unverified' | 'suspended' | 'reinstated' | 'moveConfirmed' | 'identityRevealed';

export function audit(
  transaction: Transaction,
  { staffId, agentId }: Oversight,
  action: AuditedAction,
  details: PhraseParams = {},
): void {
  transaction.emit(OperatorActed, {
    staffId,
    action: `agent.audit.${action}`,
    subject: { kind: 'agent', id: agentId },
    details,
  });
}
