import { CODE_DIGITS } from '@tunlo/contracts/auth/credentials';
import { STORAGE_RANGE } from '@tunlo/contracts/catalogue/own-rates';
import { checkedBy } from '@tunlo/contracts/fields';
import { parseMoney, parsePrice } from '@tunlo/units/money';
import type { Parsed } from '@tunlo/units/parsed';
import { parsePercent } from '@tunlo/units/percent';
import { parseWeight, type WeightRange } from '@tunlo/units/weight';
import * as z from 'zod';

// These fields check types alone, and take a form's text for what JSON would have sent. The rules are the services'.

/** A reference or a tax id may be sent as a number. A fraction, or one too long to hold, may have lost digits, and is refused. */
function digitsAsText(value: unknown): unknown {
  return Number.isSafeInteger(value) ? String(value) : value;
}

export const text = z.preprocess(digitsAsText, z.string());

/** One that is left out is passed on empty, so that the service refuses it in the words that the form uses. */
export const typed = z.preprocess((value: unknown): unknown => digitsAsText(value ?? ''), z.string());

/** As `typed`, but never a number: for a password or a name, and for a phone or account, which would lose its zeros. */
export const verbatim = z.preprocess((value: unknown): unknown => value ?? '', z.string());

/** A form has no way to say null, so an empty field stands for one that is left out. */
export function optional<T extends z.ZodType>(schema: T): z.ZodType<z.output<T> | undefined> & z.ZodOptional {
  const given = (value: unknown): unknown => (value === null || value === '' ? undefined : value);
  return z.preprocess(given, schema.optional()).optional();
}

/** An app's code, or a recovery code. One that is sent as a number has lost its leading zeros. */
export const code = z.preprocess(
  (value: unknown): unknown =>
    Number.isSafeInteger(value) ? String(value).padStart(CODE_DIGITS, '0') : value,
  typed,
);

const TRUTHS = new Map<string, boolean>([
  ['true', true],
  ['1', true],
  ['on', true],
  ['false', false],
  ['0', false],
]);

export const flag = z.preprocess(
  (value: unknown): unknown =>
    typeof value === 'string' ? (TRUTHS.get(value.trim().toLowerCase()) ?? value) : value,
  z.boolean(),
);

export function numeric(schema: z.ZodType<number>): z.ZodType<number> {
  const read = (value: unknown): unknown =>
    typeof value === 'string' && /^\s*-?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;
  return z.preprocess(read, schema);
}

/** A form may send an object or a list as one field of JSON. Text that is not JSON is left for the schema to refuse. */
export function nested<T extends z.ZodType>(schema: T): z.ZodType<z.output<T>> {
  function read(value: unknown): unknown {
    if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
    try {
      return JSON.parse(value);
    } catch (error) {
      if (error instanceof SyntaxError) return value;
      throw error;
    }
  }
  return z.preprocess(read, schema);
}

/** A form repeats a field to make a list, so a list of one comes as a lone value. */
export function listOf<T extends z.ZodType>(item: T): z.ZodType<z.output<T>[]> {
  return nested(
    z.preprocess((value: unknown): unknown => (value == null ? value : [value].flat()), z.array(item)),
  );
}

/** For a field whose null does something. A form sends it as an empty field, or as the word. */
export function nullable<T extends z.ZodType>(schema: T): z.ZodType<z.output<T> | null> {
  return z.preprocess(
    (value: unknown): unknown => (value === '' || value === 'null' ? null : value),
    schema.nullable(),
  );
}

export const pin = nested(z.object({ lat: numeric(z.number()), lng: numeric(z.number()) }));

function amount(parse: (input: string | number) => Parsed<number>, notANumber: string): z.ZodType<number> {
  return checkedBy(
    z.union([z.number(), z.string()], {
      error: ({ input }) => (input == null ? 'common.required' : notANumber),
    }),
    parse,
  );
}

/** A percentage, read as basis points. */
export const percent = amount(parsePercent, 'common.percentInvalid').describe(
  'From 0 to 100, with two decimals at most: 7.5, "7.5%".',
);

/** Kilograms, read as grams. */
export function quantity(range?: WeightRange): z.ZodType<number> {
  return amount((input: string | number) => parseWeight(input, range), 'common.weightNotANumber').describe(
    'Kilograms, as a number or as people type them: 2.5, "2,5", "2.5kg".',
  );
}

/** Naira per kilogram, read as kobo. */
export const price = amount(parsePrice, 'common.moneyNotANumber').describe(
  'Naira per kg, as a number or as people type it: 1250.5, "₦1,250".',
);

/** Naira, read as kobo. */
export const money = amount(parseMoney, 'common.moneyNotANumber').describe(
  'Naira, as a number or as people type it: 1250.5, "₦1,250".',
);

/** As `price`, and it may be zero. */
export const storageRate = amount(
  (input: string | number) => parseMoney(input, STORAGE_RANGE),
  'common.moneyNotANumber',
);

export const moneyOrZero = amount(
  (input: string | number) => parseMoney(input, { allowZero: true }),
  'common.moneyNotANumber',
).describe('Naira, which may be 0.');
