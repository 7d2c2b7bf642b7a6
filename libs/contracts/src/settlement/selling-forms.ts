import { parsePhone } from '@tunlo/nigeria/phone';
import { accept, type Parsed } from '@tunlo/units/parsed';
import { cleanText, foldText } from '@tunlo/units/text';
import { GRAMS_PER_KG } from '@tunlo/units/weight';
import * as z from 'zod';
import { parsedBy, parseEmail, text } from '../fields.ts';

export const MOST_DISPATCH_LINES = 50;
export const DISPATCH_WEIGHTS = { maxGrams: 1_000_000 * GRAMS_PER_KG };
export const USUAL_TERMS_DAYS = 30;
export const LONGEST_TERMS_DAYS = 365;

function orEmpty(parse: (typed: string) => Parsed<string>): z.ZodType<string, string> {
  return parsedBy((typed: string): Parsed<string> => (cleanText(typed) === '' ? accept('') : parse(typed)));
}

export const buyerForm = z.object({
  name: text({ max: 120 }),
  address: text({ max: 300 }),
  taxId: text({ max: 40, mayBeEmpty: true }).default(''),
  email: orEmpty(parseEmail).default(''),
  phone: orEmpty(parsePhone).default(''),
});

export const vehicle = text({ max: 60, mayBeEmpty: true });
export const bankReference = text({ max: 100 });

/** `TRF 0042` and `trf-0042` are one reference. */
export const referenceKey = (reference: string): string =>
  foldText(reference).replace(/[\s\p{P}]/gu, '') || reference;
