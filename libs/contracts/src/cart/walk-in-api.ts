import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import * as z from 'zod';
import { phone, smsCode } from '../auth/forms.ts';
import { grams, id, nothing, parsedBy } from '../fields.ts';
import { languages } from '../languages.ts';
import { type Api, mutation, query, returns } from '../procedure.ts';
import { MAX_LINES } from './limits.ts';
import { readSaleNumber } from './sale-number.ts';
import type { BinView, Regular, WalkInTerms } from './views.ts';

function parseSaleNumber(typed: string): Parsed<string> {
  const number = readSaleNumber(typed);
  return number ? accept(number) : reject('cart.numberMalformed');
}

const saleNumber = parsedBy(parseSaleNumber);

const onWalkIn = z.object({ binId: id, commandId: id.optional() });

export const weighing = z.object({
  /** Required, since there is no bin yet by which to know a repeat. */
  commandId: id,
  /** An unsold weighing to replace, whatever its phone. */
  replacesBinId: id.optional(),
  language: z.enum(languages).default('en'),
  weighed: z.array(z.object({ productId: id, weightGrams: grams() })).max(MAX_LINES),
});

export const walkInSale = onWalkIn.extend({ code: smsCode.nullable() });

/** What a seller types. The BFF has auth turn the code into a proof. */
export const claimForm = z.object({ phone, code: smsCode, number: saleNumber });

export const walkInApi = {
  walkInTerms: query({ access: 'user', input: nothing, output: returns<WalkInTerms>() }),

  /**
   * Makes a validated bin, and texts its weights, total and code to the phone. It replaces the agent's unsold
   * weighing for that phone, whose code then buys nothing.
   */
  weighWalkIn: mutation({
    access: 'user',
    input: weighing.extend({ phone: phone.nullable() }),
    output: returns<BinView>(),
    repeatable: true,
  }),

  /** As `weighWalkIn`, for the phone and the account in settlement's proof. The bin cannot be sold for cash. */
  weighWalkInForTransfer: mutation({
    access: 'user',
    input: weighing.extend({ sealedProof: z.string().max(10_000) }),
    output: returns<BinView>(),
    repeatable: true,
  }),

  /** The caller's own, those who come most often first. */
  regulars: query({ access: 'user', input: nothing, output: returns<Regular[]>() }),

  resendWalkInCode: mutation({ access: 'user', input: onWalkIn, output: returns<BinView>() }),

  /**
   * It needs no code while the seller's yes by USSD stands. With neither, a small cash sale within the day's allowance
   * goes through, flagged. The last wrong code discards the bin.
   */
  sellWalkIn: mutation({
    access: 'user',
    input: walkInSale,
    output: returns<BinView>(),
  }),

  /** Discarding a bin that is gone changes nothing. */
  discardWalkIn: mutation({ access: 'user', input: onWalkIn, output: returns<null>(), repeatable: true }),

  /** Whether the phone has sales that the caller could claim. */
  hasUnclaimedWalkIns: query({
    access: 'user',
    input: z.object({ phone, phoneProof: z.string().max(200) }),
    output: returns<boolean>(),
  }),

  /** Adds to the caller's history every walk-in sale from the phone that nobody has claimed. */
  claimWalkIns: mutation({
    access: 'user',
    seenBy: 'settlement',
    input: z.object({ phone, phoneProof: z.string().max(200), number: saleNumber }),
    output: returns<{ count: number }>(),
  }),
} satisfies Api;
