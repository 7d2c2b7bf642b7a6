import { LONGEST_REASON } from '@tunlo/contracts/cart/limits';
import { parsedBy, text } from '@tunlo/contracts/fields';
import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import { checkWeight, MAX_LINE_GRAMS, parseWeight } from '@tunlo/units/weight';
import * as z from 'zod';

/** A loaded lorry weighs more than any one line may. */
const SCALE = { maxGrams: 2 * MAX_LINE_GRAMS };

const reason = text({ max: LONGEST_REASON, missing: 'cart.reasonMissing' });

function parseTare(typed: string): Parsed<number> {
  return typed.trim() === '' ? accept(0) : parseWeight(typed, { ...SCALE, allowZero: true });
}

function netOf(grossGrams: number, tareGrams: number): Parsed<number> {
  return tareGrams < grossGrams ? checkWeight(grossGrams - tareGrams) : reject('cart.tareTooHeavy');
}

/** Reads to the net weight in grams. */
export const grossAndTare = z
  .object({ gross: parsedBy((typed: string) => parseWeight(typed, SCALE)), tare: parsedBy(parseTare) })
  .transform(({ gross, tare }, context: z.RefinementCtx): number => {
    const net = netOf(gross, tare);
    if (net.ok) return net.value;
    const { code: message, params } = net.problem;
    context.addIssue({ code: 'custom', path: [tare < gross ? 'gross' : 'tare'], message, params });
    return z.NEVER;
  });

export const reasonForm = z.object({ reason });

export const productForm = z.object({
  productId: text({ max: 100, missing: 'cart.productMissing' }),
  weightGrams: parsedBy(parseWeight),
  reason,
});
export type ProductFormValues = z.output<typeof productForm>;
