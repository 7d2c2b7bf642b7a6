import { checkMoney, MAX_KOBO_PER_KG, type MoneyRange } from '@tunlo/units/money';
import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import { cleanParagraphs, cleanText } from '@tunlo/units/text';
import { checkWeight, type WeightRange } from '@tunlo/units/weight';
import * as z from 'zod';

const LONGEST_TYPED_VALUE = 300;
const LONGEST_EMAIL = 254;

export function checkedBy<In, Out, Given = In>(
  schema: z.ZodType<In, Given>,
  parse: (input: In) => Parsed<Out>,
): z.ZodType<Out, Given> {
  return schema.transform((input: In, context: z.RefinementCtx): Out => {
    const parsed = parse(input);
    if (parsed.ok) return parsed.value;
    context.addIssue({ code: 'custom', message: parsed.problem.code, params: parsed.problem.params });
    return z.NEVER;
  });
}

/** A field read by one of our parsers. `missing` is the phrase for leaving it empty, where the form has its own. */
export function parsedBy<T>(parse: (text: string) => Parsed<T>, missing?: string): z.ZodType<T, string> {
  return checkedBy(
    z.string({ error: missingAs(missing) }).max(LONGEST_TYPED_VALUE),
    (typed: string): Parsed<T> => (missing && cleanText(typed) === '' ? reject(missing) : parse(typed)),
  );
}

function missingAs(code: string | undefined): (issue: { input?: unknown }) => string | undefined {
  return ({ input }: { input?: unknown }): string | undefined => (input == null ? code : undefined);
}

export type TextRules = { max: number; missing?: string; mayBeEmpty?: boolean; paragraphs?: boolean };

/** Typed text, cleaned. It is required unless `mayBeEmpty`, and one line unless `paragraphs`. */
export function text(rules: TextRules): z.ZodType<string, string> {
  const { max, missing = 'common.required', mayBeEmpty = false, paragraphs = false } = rules;
  return checkedBy(z.string({ error: missingAs(missing) }), (typed: string): Parsed<string> => {
    const cleaned = paragraphs ? cleanParagraphs(typed) : cleanText(typed);
    if (cleaned === '' && !mayBeEmpty) return reject(missing);
    return cleaned.length > max ? reject('common.tooLong', { max }) : accept(cleaned);
  });
}

export function parseEmail(typed: string): Parsed<string> {
  const address = cleanText(typed).toLowerCase();
  const valid = address.length <= LONGEST_EMAIL && z.regexes.email.test(address);
  return valid ? accept(address) : reject('common.emailInvalid');
}

export function email(missing = 'common.required'): z.ZodType<string, string> {
  return parsedBy(parseEmail, missing);
}

/** Whole grams. A screen reads what was typed with `parseWeight` and sends this. */
export function grams(range?: WeightRange): z.ZodType<number, number> {
  return checkedBy(z.number(), (value: number): Parsed<number> => checkWeight(value, range));
}

/** Whole kobo. A screen reads what was typed with `parseMoney` and sends this. */
export function kobo(range?: MoneyRange): z.ZodType<number, number> {
  return checkedBy(z.number(), (value: number): Parsed<number> => checkMoney(value, range));
}

export const koboPerKg = kobo({ maxKobo: MAX_KOBO_PER_KG });

/** Ids are opaque: one of the wrong shape is merely not found. */
export const id = z.string().min(1).max(100);

/** A day in Lagos, `2027-01-31`. */
export const day = z.iso.date();

/** The input of a procedure that takes none. */
export const nothing = z.void();
