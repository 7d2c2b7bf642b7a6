import type { Instant } from '@tunlo/units/time';
import * as z from 'zod';
import { id } from '../fields.ts';
import type { Language } from '../languages.ts';
import { type Api, mutation, query, returns } from '../procedure.ts';
import { dialler } from '../ussd.ts';
import type { AccountName } from './bin.ts';
import type { AwardStanding, Standing } from './money.ts';
import type { Payment, SaleLine } from './sale.ts';

export const problemKinds = ['not_paid', 'weight', 'price', 'other'] as const;
export type ProblemKind = (typeof problemKinds)[number];

/** Cart knows a walk-in's holder, and their money is set aside. Of a user's transfer, only settlement can tell either. */
export type OfferedPayment =
  | { method: 'cash' }
  | (AccountName & { method: 'transfer'; accountId: string; holder: string | null; wouldBeHeld?: boolean });

/** A bin that is with an agent. */
export type Offer = {
  binId: string;
  revision: number;
  /** `agreed` is a walk-in's, whose yes the agent has yet to act on. */
  stage: 'weighing' | 'ready' | 'agreed';
  agentId: string;
  agent: string;
  lines: Pick<SaleLine, 'names' | 'weightGrams' | 'amountKobo'>[];
  weightGrams: number;
  totalKobo: number;
  /** The ways in which it can be sold now. */
  payments: OfferedPayment[];
};

/** A place in the list of offers. Turns go round it. With `agentId`, another agent's offer will not do. */
const place = z.object({ turn: z.int().min(0), agentId: id.optional() });
export type OfferPlace = z.output<typeof place>;

export function offerAt<T extends Pick<Offer, 'agentId'>>(
  offers: readonly T[],
  { turn, agentId }: OfferPlace,
): T | undefined {
  const offer = offers[turn % offers.length];
  return agentId === undefined || offer?.agentId === agentId ? offer : undefined;
}

export type DialledSale = {
  binId: string;
  number: string;
  soldAt: Instant;
  weightGrams: number;
  totalKobo: number;
  method: Payment['method'];
  money: Standing;
  /** The seller's, left out if there are none. */
  awards?: AwardStanding[];
};

/** `unseen`: the screen offered no such thing. `changed`: it did, and the bin is no longer as it was. */
export type Acceptance =
  | { outcome: 'sold'; sale: DialledSale }
  | { outcome: 'agreed'; totalKobo: number; minutes: number }
  | { outcome: 'changed'; agentId?: string }
  | { outcome: 'unseen' };

/** What a screen showed of a bin: for an offer, its agent, its revision and the payment behind each key. */
export const shown = z.object({
  binId: id,
  offer: z
    .object({
      agentId: id.optional(),
      revision: z.int().min(0),
      payments: z.array(
        z.discriminatedUnion('method', [
          z.object({ method: z.literal('cash') }),
          z.object({ method: z.literal('transfer'), accountId: z.string().max(200) }),
        ]),
      ),
    })
    .optional(),
});
export type Shown = z.output<typeof shown>;

const byDialler = z.object({ dialler });

/** One screen of a call. `step` is how many keys led to it. */
const onScreen = byDialler.extend({ sessionId: z.string().max(200), step: z.int().min(0) });

/** A dialler has no token, so each of these checks auth's proof instead. All but the first refuse an agent. */
export const ussdApi = {
  /** The one that an agent last chose for the number's SMS. */
  ussdLanguage: query({ access: 'public', input: byDialler, output: returns<Language | null>() }),

  /** The account's bin, and the number's weighings of the last day. The latest brought is first, and weighing again moves none. */
  ussdOffers: query({ access: 'public', input: byDialler, output: returns<Offer[]>() }),

  /** The latest few, newest first. */
  ussdSales: query({ access: 'public', input: byDialler, output: returns<DialledSale[]>() }),

  /** A repeat that shows something else voids an unanswered offer, since nobody knows which reached the phone. */
  ussdShow: mutation({
    access: 'public',
    input: onScreen.extend({ shown }),
    output: returns<null>(),
    repeatable: true,
  }),

  /** `ussdOffers` and `ussdShow` in one, for the screen that shows the offer at that place. */
  ussdShowOffer: mutation({
    access: 'public',
    input: onScreen.extend(place.shape),
    output: returns<Offer[]>(),
    repeatable: true,
  }),

  /** Says yes to what that screen showed, paid in the way at that place in its list. */
  ussdAccept: mutation({
    access: 'public',
    input: onScreen.extend({ choice: z.int().min(0) }),
    output: returns<Acceptance>(),
    repeatable: true,
  }),

  /** About the sale that the screen showed, or `binId` where the keys came at once and there was no screen. */
  ussdReport: mutation({
    access: 'public',
    input: onScreen.extend({ binId: id, kind: z.enum(problemKinds) }),
    output: returns<{ number: string }>(),
    repeatable: true,
  }),
} satisfies Api;
