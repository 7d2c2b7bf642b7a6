import {
  type CollectionMove,
  type CollectionStatus,
  hoursOf,
  type Side,
  type Slot,
} from '@tunlo/contracts/cart/collection';
import { CollectionChanged } from '@tunlo/contracts/cart/events';
import { refuse } from '@tunlo/contracts/cart/refusals';
import { domainEvent } from '@tunlo/contracts/event';
import { type Instant, lagosDay } from '@tunlo/units/time';
import { type Bin, type Collection, collectionOf } from '../bin.ts';
import type { BinContext } from '../context.ts';
import { advance, type Decision, decision, type NewEntry, snapshotOf, timelineEntry } from '../decision.ts';
import { requireOpen, roleIn } from '../transitions.ts';
import { expiryWith, requireBookable, slotOf } from './terms.ts';

export type Arranging = ({ status: 'offered' } & Slot) | { status: Exclude<CollectionMove, 'offered'> };

type Row = {
  from: readonly CollectionStatus[];
  to: CollectionMove;
  /** `other` is the side that did not give it its present status. */
  who: 'either' | 'other';
  /** Today, beside the collection's day. */
  when: 'always' | 'untilItsDay' | 'fromItsDay';
};

const PROPOSED = ['requested', 'offered'] as const;
const UNDER_WAY = [...PROPOSED, 'accepted', 'missed'] as const;

// biome-ignore format: it reads as a table
const rows: readonly Row[] = [
  { from: PROPOSED,                    to: 'accepted',  who: 'other',  when: 'untilItsDay' },
  { from: [...UNDER_WAY, 'cancelled'], to: 'offered',   who: 'either', when: 'always' },
  { from: ['accepted'],                to: 'missed',    who: 'either', when: 'fromItsDay' },
  { from: ['missed'],                  to: 'missed',    who: 'other',  when: 'always' },
  { from: UNDER_WAY,                   to: 'cancelled', who: 'either', when: 'always' },
];

function movesOpen(
  { status, by, date, missedByBoth }: Collection,
  side: Side,
  now: Instant,
): CollectionMove[] {
  const today = lagosDay(now);
  const isTime = { always: true, untilItsDay: today <= date, fromItsDay: today >= date };
  const isTurn = { either: true, other: side !== by && !missedByBoth };
  return rows
    .filter(({ from, who, when }: Row): boolean => from.includes(status) && isTurn[who] && isTime[when])
    .map(({ to }: Row): CollectionMove => to);
}

const hasEnded = (slot: Slot, now: Instant): boolean => now >= hoursOf(slot).to;

/** A time that has ended can be accepted until its day does, but no screen invites that. */
export function movesShown(collection: Collection, side: Side, now: Instant): CollectionMove[] {
  return movesOpen(collection, side, now).filter(
    (move: CollectionMove): boolean => move !== 'accepted' || !hasEnded(collection, now),
  );
}

/** Why a miss that is reported now would count against nobody, if it would. */
function excuseFor(collection: Collection, now: Instant): { early: true } | { acceptedLate: true } | null {
  if (collection.acceptedLate) return { acceptedLate: true };
  return now < hoursOf(collection).from ? { early: true } : null;
}

function isMade(collection: Collection, move: Arranging, side: Side): boolean {
  if (collection.status !== move.status) return false;
  if (move.status === 'missed') return collection.by === side || collection.missedByBoth;
  if (move.status !== 'offered') return true;
  return collection.by === side && collection.date === move.date && collection.window === move.window;
}

function moved(collection: Collection, move: Arranging, side: Side, now: Instant): Collection {
  const isMissed = move.status === 'missed';
  return {
    ...collection,
    ...(move.status === 'offered' && slotOf(move)),
    ...(move.status === 'accepted' && { acceptedLate: hasEnded(collection, now) }),
    status: move.status,
    by: side,
    missedByBoth: isMissed && collection.status === 'missed',
    sellerMissed:
      collection.sellerMissed + Number(isMissed && side === 'agent' && !excuseFor(collection, now)),
  };
}

export function collectionEntry(collection: Collection): NewEntry {
  const { status, by } = collection;
  if (status === 'missed') return timelineEntry(`collection.${by === 'agent' ? 'sellerAway' : 'agentAway'}`);
  return timelineEntry(`collection.${status}`, hoursOf(collection));
}

/** Whatever becomes of the visit, the bin stays with its agent. */
export function arrange(bin: Bin, move: Arranging, context: BinContext): Decision {
  const side = roleIn(bin, 'arrange', context.actor) === 'seller' ? 'seller' : 'agent';
  const before = collectionOf(bin);
  if (!before) throw refuse('noCollection');
  if (bin.status === 'submitted' && isMade(before, move, side)) return decision(bin);
  requireOpen(bin, 'arrange', context);
  // Offering is always open, and so is cancelling what is not cancelled already.
  if (!movesOpen(before, side, context.now).includes(move.status))
    throw refuse(move.status === 'missed' ? 'cannotMiss' : 'cannotAccept');
  if (move.status === 'offered') requireBookable(move, context.now);

  const excuse = move.status === 'missed' ? excuseFor(before, context.now) : null;
  const collection = moved(before, move, side, context.now);
  const state = {
    status: 'submitted',
    submission: { ...bin.submission, collection },
    expiresAt: expiryWith(collection, bin.expiresAt),
  } as const;
  const after = advance(bin, 'arrange', context, state, collectionEntry(collection));
  const change = { bin: snapshotOf(after), slot: slotOf(collection), status: move.status, by: side } as const;
  return decision(after, domainEvent(CollectionChanged, { ...change, ...excuse }));
}
