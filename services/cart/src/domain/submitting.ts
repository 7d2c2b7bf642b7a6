import type { AgentSnapshot } from '@tunlo/contracts/agent/events';
import type { Line } from '@tunlo/contracts/cart/bin';
import { BinReturned, BinSubmitted } from '@tunlo/contracts/cart/events';
import { refuse } from '@tunlo/contracts/cart/refusals';
import type { Quote } from '@tunlo/contracts/cart/views';
import type { DataOf } from '@tunlo/contracts/event';
import { domainEvent } from '@tunlo/contracts/event';
import { addMs } from '@tunlo/units/time';
import {
  agentIdOf,
  type Bin,
  collectionOf,
  type DeclaredLine,
  isWaiting,
  type State,
  type Submission,
  sellerIdOf,
  type WaitingBin,
} from './bin.ts';
import { collectionEntry } from './collection/arranging.ts';
import { type Asking, expiryWith, isRepeat, requested, slotOf } from './collection/terms.ts';
import type { BinContext } from './context.ts';
import { advance, audit, type Decision, decision, snapshotOf, timelineEntry } from './decision.ts';
import { amountOf, buyableProduct, gramsOf, lineOf, nameOf, totalsOf } from './lines.ts';
import { agentPriceState } from './pricing.ts';
import { isDone, requireOpen } from './transitions.ts';

type Cause = DataOf<typeof BinReturned>['cause'];

export type Submitting = {
  submissionId: string;
  agent: AgentSnapshot;
  seenPrices?: Record<string, number>;
  asking?: Asking;
};

export function startSubmission(
  bin: Bin,
  { submissionId, agent }: Submitting,
  lines: Line[],
  { now, terms }: BinContext,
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
    priceState: agentPriceState(agent),
    firstValidatedAt: null,
    lines,
  };
}

function linesFor({ declared }: Bin, agent: AgentSnapshot, { products }: BinContext): Line[] {
  return declared.map(({ productId, weightGrams, addedAt }: DeclaredLine) =>
    lineOf(buyableProduct(products, productId), agentPriceState(agent), weightGrams, addedAt),
  );
}

export function quote(bin: Bin, agent: AgentSnapshot, context: BinContext): Quote {
  if (isWaiting(bin)) throw refuse('withAnotherAgent');
  const lines = linesFor(bin, agent, context);
  return {
    priceState: agentPriceState(agent),
    lines: lines.map((line: Line) => ({
      ...nameOf(line),
      weightGrams: gramsOf(line),
      koboPerKg: line.koboPerKg,
      amountKobo: amountOf(line),
    })),
    totalKobo: totalsOf(lines).totalKobo,
  };
}

export function submit(bin: Bin, submitting: Submitting, context: BinContext): Decision {
  const { agent, seenPrices, asking } = submitting;
  if (isDone(bin, 'submit', context) && agentIdOf(bin) === agent.id) {
    const standing = collectionOf(bin);
    if (asking && !standing) throw refuse('noCollection');
    if (asking && standing && isWaiting(bin) && !isRepeat(asking, standing)) throw refuse('alreadyAsked');
    return decision(bin);
  }
  if (isWaiting(bin)) throw refuse('withAnotherAgent');
  requireOpen(bin, 'submit', context);
  const lines = linesFor(bin, agent, context);
  const submission = startSubmission(bin, submitting, lines, context);
  if (
    seenPrices &&
    lines.some(({ productId, koboPerKg }: Line): boolean => seenPrices[productId] !== koboPerKg)
  )
    throw refuse('pricesDiffer');
  const totals = totalsOf(lines);
  const collection = asking && requested(asking, agent, totals.weightGrams, context.now);
  const state = {
    status: 'submitted',
    submission: { ...submission, ...(collection && { collection }) },
    expiresAt: addMs(context.now, context.terms.expiryMs),
  } as const;
  const entries = [timelineEntry('submitted', totals), ...(collection ? [collectionEntry(collection)] : [])];
  const submitted = advance(bin, 'submit', context, state, ...entries);
  const asked = collection && { collection: slotOf(collection) };
  return decision(submitted, domainEvent(BinSubmitted, { bin: snapshotOf(submitted), ...asked }));
}

/** New lines undo a validation. The agent then has the full time again, or an old bin would expire at once. */
export function resubmitted(
  bin: WaitingBin,
  lines: Line[],
  { now, terms }: BinContext,
): Extract<State, { status: 'submitted' }> {
  const expiresAt =
    bin.status === 'submitted'
      ? bin.expiresAt
      : expiryWith(bin.submission.collection, addMs(now, terms.expiryMs));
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
export function sendBack(bin: Bin, cause: Cause, context: BinContext, reason?: string): Decision {
  const action = actionFor[cause];
  requireOpen(bin, action, context);
  if (!isWaiting(bin)) throw refuse('isOpen');
  const entry = timelineEntry(cause, undefined, { reason });
  const returned = cause === 'withdrawn' || cause === 'emptied' ? null : entry.what;
  const open = advance(bin, action, context, { status: 'open', returned }, entry);
  const ended = snapshotOf({ ...open, submission: bin.submission });
  return decision(open, domainEvent(BinReturned, { bin: ended, cause }));
}

export function withdraw(bin: Bin, context: BinContext): Decision {
  return isDone(bin, 'withdraw', context) ? decision(bin) : sendBack(bin, 'withdrawn', context);
}

export function decline(bin: Bin, { reason }: { reason?: string }, context: BinContext): Decision {
  return sendBack(bin, 'declined', context, reason);
}

export function returnToSeller(bin: Bin, { reason }: { reason: string }, context: BinContext): Decision {
  const { bin: open, events } = sendBack(bin, 'returned', context, reason);
  const details = { agentId: agentIdOf(bin) ?? '', reason };
  return decision(open, ...events, ...audit(context, 'returned', { kind: 'bin', id: bin.id }, details));
}
