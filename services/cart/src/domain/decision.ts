import type { TimelineEntry } from '@tunlo/contracts/cart/bin';
import type { BinSnapshot } from '@tunlo/contracts/cart/events';
import type { Seller } from '@tunlo/contracts/cart/sale';
import type { BinAction } from '@tunlo/contracts/cart/statuses';
import { type DomainEvent, domainEvent } from '@tunlo/contracts/event';
import { OperatorActed } from '@tunlo/contracts/operator-events';
import { type PhraseParams, phrase } from '@tunlo/units/phrase';
import type { Bin, Identity, Submission } from './bin.ts';
import type { BinContext } from './context.ts';
import { totalsOf } from './lines.ts';
import { type BinBefore, roleIn, type StateAfter } from './transitions.ts';

const LONGEST_TIMELINE = 200;

/** What a decision comes to: the bin as it is to be stored, and the events that commit with it. */
export type Decision = { bin: Bin; events: DomainEvent[] };

/** A timeline entry before it is stamped. */
export type NewEntry = Omit<TimelineEntry, 'revision' | 'at' | 'by'>;

export function timelineEntry(
  name: string,
  params?: PhraseParams,
  { reason, ...products }: Omit<NewEntry, 'what'> = {},
): NewEntry {
  return { what: phrase(`cart.timeline.${name}`, params), ...products, ...(reason && { reason }) };
}

/** The audit log's line, where a person acted and not the system. */
export function audit(
  { actor }: BinContext,
  name: string,
  subject: { kind: 'bin' | 'load'; id: string },
  details: PhraseParams,
): DomainEvent[] {
  if (actor === 'system') return [];
  return [
    domainEvent(OperatorActed, { staffId: actor.userId, action: `cart.audit.${name}`, subject, details }),
  ];
}

export function decision(bin: Bin, ...events: DomainEvent[]): Decision {
  return { bin, events };
}

/** Takes a bin along a row of the table. It keeps nothing of its old status but what the new one names. */
export function advance<A extends BinAction, S extends StateAfter<A>>(
  bin: Bin & BinBefore<A>,
  action: A,
  context: BinContext,
  state: S,
  ...newEntries: NewEntry[]
): Identity & S {
  const { id, seller, startedAt, declared, commands } = bin;
  const revision = bin.revision + 1;
  const stamp = { revision, at: context.now, by: roleIn(bin, action, context.actor) };
  const entries = newEntries.map((entry: NewEntry): TimelineEntry => ({ ...stamp, ...entry }));
  const timeline = [...bin.timeline, ...entries].slice(-LONGEST_TIMELINE);
  return {
    id,
    seller,
    startedAt,
    declared,
    commands,
    version: bin.version + 1,
    revision,
    timeline,
    ...state,
  };
}

/** Events name people by id, so a walk-in's phone stays behind. */
export function publicSeller({ seller }: Identity): Seller {
  return seller.kind === 'user' ? seller : { kind: 'walkIn' };
}

export function snapshotOf(bin: Identity & { submission: Submission }): BinSnapshot {
  const { id: submissionId, agentId, submittedAt, lines } = bin.submission;
  const { id, version } = bin;
  return { id, version, submissionId, seller: publicSeller(bin), agentId, submittedAt, ...totalsOf(lines) };
}
