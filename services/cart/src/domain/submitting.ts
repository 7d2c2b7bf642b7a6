import type { AgentSnapshot } from '@tunlo/contracts/agent/events';
import { BinReturned, BinSubmitted } from '@tunlo/contracts/cart/events';
import { refuse } from '@tunlo/contracts/cart/refusals';
import type { DataOf } from '@tunlo/contracts/event';
import { addMs } from '@tunlo/units/time';
import {
  agentIdOf,
  type Bin,
  isWaiting,
  type State,
  type Submission,
  sellerIdOf,
  type WaitingBin,
} from './bin.ts';
import { buyableProduct, type DeclaredLine, type Line, lineOf, totalsOf } from './lines.ts';
import { advance, announce, audit, happened, type Outcome, outcome, snapshotOf } from './outcome.ts';
import type { Scene } from './scene.ts';
import { isDone, requireOpen } from './transitions.ts';

type Cause = DataOf<typeof BinReturned>['cause'];

export type Submitting = { submissionId: string; agent: AgentSnapshot };

export function startSubmission(
  bin: Bin,
  { submissionId, agent }: Submitting,
  lines: Line[],
  { now, terms }: Scene,
): Submission {
  if (agent.id === sellerIdOf(bin)) throw refuse('ownAgent');
  if (agent.suspended) throw refuse('agentSuspended');
  if (!agent.buying) throw refuse('agentNotBuying');
  if (lines.length === 0) throw refuse('empty');
  return {
    id: submissionId,
    agentId: agent.id,
    fromRevision: bin.revision + 1,
    submittedAt: now,
    pricesHeldUntil: addMs(now, terms.priceHoldMs),
    firstValidatedAt: null,
    lines,
  };
}

export function submit(bin: Bin, submitting: Submitting, scene: Scene): Outcome {
  if (isDone(bin, 'submit', scene) && agentIdOf(bin) === submitting.agent.id) return outcome(bin);
  if (isWaiting(bin)) throw refuse('withAnotherAgent');
  requireOpen(bin, 'submit', scene);
  const lines = bin.declared.map(({ productId, weightGrams, addedAt }: DeclaredLine) =>
    lineOf(buyableProduct(scene.products, productId), weightGrams, addedAt),
  );
  const submission = startSubmission(bin, submitting, lines, scene);
  const state = {
    status: 'submitted',
    submission,
    expiresAt: addMs(scene.now, scene.terms.expiryMs),
  } as const;
  const submitted = advance(bin, 'submit', scene, state, happened('submitted', totalsOf(lines)));
  return outcome(submitted, announce(BinSubmitted, { bin: snapshotOf(submitted) }));
}

/** New lines undo a validation. The agent then has the full time again, or an old bin would expire at once. */
export function resubmitted(
  bin: WaitingBin,
  lines: Line[],
  { now, terms }: Scene,
): Extract<State, { status: 'submitted' }> {
  const expiresAt = bin.status === 'submitted' ? bin.expiresAt : addMs(now, terms.expiryMs);
  return { status: 'submitted', submission: { ...bin.submission, lines }, expiresAt };
}

const actionFor = {
  withdrawn: 'withdraw',
  emptied: 'edit',
  declined: 'decline',
  expired: 'expire',
  returned: 'return',
  agentSuspended: 'return',
} as const satisfies Record<Cause, string>;

/** Ends the submission, and leaves the seller their declared lines. */
export function sendBack(bin: Bin, cause: Cause, scene: Scene, reason?: string): Outcome {
  const action = actionFor[cause];
  requireOpen(bin, action, scene);
  if (!isWaiting(bin)) throw refuse('isOpen');
  const happening = happened(cause, undefined, { reason });
  const returned = cause === 'withdrawn' || cause === 'emptied' ? null : happening.what;
  const open = advance(bin, action, scene, { status: 'open', returned }, happening);
  const ended = snapshotOf({ ...open, submission: bin.submission });
  return outcome(open, announce(BinReturned, { bin: ended, cause }));
}

export function withdraw(bin: Bin, scene: Scene): Outcome {
  return isDone(bin, 'withdraw', scene) ? outcome(bin) : sendBack(bin, 'withdrawn', scene);
}

export function decline(bin: Bin, { reason }: { reason?: string }, scene: Scene): Outcome {
  return sendBack(bin, 'declined', scene, reason);
}

export function returnToSeller(bin: Bin, { reason }: { reason: string }, scene: Scene): Outcome {
  const { bin: open, events } = sendBack(bin, 'returned', scene, reason);
  return outcome(open, ...events, ...audit(scene, 'returned', { kind: 'bin', id: bin.id }, { reason }));
}
