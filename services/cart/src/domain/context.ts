import type { HoldsRole } from '@tunlo/contracts/caller';
import type { Instant } from '@tunlo/units/time';
import type { Products } from './lines.ts';

export type Person = HoldsRole & { userId: string };
export type Actor = Person | 'system';

export const userIdOf = (actor: Actor): string | undefined => (actor === 'system' ? undefined : actor.userId);

/** The marketplace's settings. */
export type Terms = {
  storageKoboPerKg: number;
  priceHoldMs: number;
  expiryMs: number;
  /** From validation to the seller's reminder, and from that to the operator's alert. */
  remindAfterMs: number;
  alertAfterMs: number;
  /** The most that a walk-in can sell without giving a code. */
  noCodeLimitKobo: number;
  /** The most that one agent can buy so in a day in Lagos. Null for no such cap. */
  noCodeDailyKobo: number | null;
};

/** All that a decision knows of the world. */
export type BinContext = {
  actor: Actor;
  /** The revision that the actor saw, if they named one. */
  seenRevision?: number;
  now: Instant;
  products: Products;
  /** Sellers' own states, by user id. They are read only where one of the products has prices by state. */
  homeStates: ReadonlyMap<string, string | undefined>;
  terms: Terms;
};
