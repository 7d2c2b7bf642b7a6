import type { Point } from '@tunlo/nigeria/distance';
import type { State } from '@tunlo/nigeria/states';
import { addDays, addMs, HOUR_MS, type Instant, lagosDay, startOfLagosDay } from '@tunlo/units/time';
import type { BinSummary } from './views.ts';

export const dayHalves = ['morning', 'afternoon'] as const;
export const sides = ['seller', 'agent'] as const;
export const collectionMoves = ['offered', 'accepted', 'missed', 'cancelled'] as const;
export const collectionStatuses = ['requested', ...collectionMoves] as const;

export type Side = (typeof sides)[number];
export type CollectionMove = (typeof collectionMoves)[number];
export type CollectionStatus = (typeof collectionStatuses)[number];

/** Half of a day in Lagos. */
export type Slot = { date: string; window: (typeof dayHalves)[number] };

/** Where a seller's goods are fetched from. */
export type Door = { address: string; location: Point | null; state: State; lga: string };

export type LastDoor = Door & { missedVisits: number };

export type CollectionView = Slot &
  Omit<Door, 'address'> & {
    status: CollectionStatus | 'done';
    /** Who gave it that status. */
    by: Side;
    /** With `location`, for the two sides only, and only until the sale. */
    address: string | null;
    /** The reader's. Null for staff. */
    side: Side | null;
    /** What the reader is invited to do with it now. */
    moves: CollectionMove[];
    /** How many visits this seller has missed, with any agent. */
    sellerMissed: number;
  };

export type Stop = BinSummary & { collection: CollectionView };

/** A day's accepted collections in the order to visit them, and what they are expected to come to. */
export type Round = { date: string; stops: Stop[]; weightGrams: number; totalKobo: number };

/** `unsettled` are those asked for, offered or missed. Both lists have the earliest first. */
export type Rounds = { days: Round[]; unsettled: Stop[] };

const DAYS_AHEAD = 7;
const HOURS = { morning: [8, 12], afternoon: [12, 17] } as const;

export function hoursOf({ date, window }: Slot): { from: Instant; to: Instant } {
  const at = (hour: number): Instant => addMs(startOfLagosDay(date), hour * HOUR_MS);
  const [from, to] = HOURS[window];
  return { from: at(from), to: at(to) };
}

/** The days for which a collection can be arranged: today and the week after it. */
export function bookableDays(now: Instant): string[] {
  return Array.from({ length: DAYS_AHEAD + 1 }, (_, days: number): string => addDays(lagosDay(now), days));
}

export function otherSide(side: Side): Side {
  return side === 'seller' ? 'agent' : 'seller';
}
