import { parsedBy } from '@tunlo/contracts/fields';
import { parseMoney } from '@tunlo/units/money';
import { accept, type Parsed } from '@tunlo/units/parsed';
import type * as z from 'zod';

/** Naira as typed, read to kobo. Zero is allowed, and a field left empty means `blank`. */
export function nairaOr<Blank>(blank: Blank, maxKobo?: number): z.ZodType<number | Blank, string> {
  return parsedBy(
    (typed: string): Parsed<number | Blank> =>
      typed.trim() === '' ? accept(blank) : parseMoney(typed, { allowZero: true, maxKobo }),
  );
}
