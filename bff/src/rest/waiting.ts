import type { ApprovalView, Outcome } from '@tunlo/contracts/settlement/approvals';
import { plainNaira } from '@tunlo/units/money';
import type { Shape } from './shapes.ts';

/** The answer of a call that has done nothing yet. It is sent as 202, with the approval as its body. */
export type Waiting = { waitsFor: Shape<'approval'> };

export function approvalShape({
  id,
  askedById,
  action,
  amountKobo,
  askedAt,
}: ApprovalView): Shape<'approval'> {
  return { id, asked_by: askedById, action, amount: plainNaira(amountKobo), date: askedAt };
}

export function doneOrWaiting<T, Reply>(outcome: Outcome<T>, shapeOf: (result: T) => Reply): Reply | Waiting {
  return outcome.status === 'done' ? shapeOf(outcome.result) : { waitsFor: approvalShape(outcome.approval) };
}

export function isWaiting(answer: unknown): answer is Waiting {
  return typeof answer === 'object' && answer !== null && 'waitsFor' in answer;
}
