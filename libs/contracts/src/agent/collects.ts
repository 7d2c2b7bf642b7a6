import { parseLga } from '@tunlo/nigeria/places';
import type { State } from '@tunlo/nigeria/states';
import * as z from 'zod';
import { grams, text } from '../fields.ts';
import { refuseFields } from '../refusal.ts';

/** More than any state has. */
const MOST_LGAS = 50;

export const collectsForm = z.object({
  minimumGrams: grams({ allowZero: true }),
  lgas: z
    .array(text({ max: 80 }))
    .min(1, { error: 'nigeria.lgaRequired' })
    .max(MOST_LGAS),
});

/** An agent collects in their own state. Each LGA comes back once, in our spelling. */
export function servedLgas(state: State, typed: readonly string[]): string[] {
  const names = typed.map((lga: string): string => {
    const parsed = parseLga(state, lga);
    if (!parsed.ok) throw refuseFields({ lgas: [parsed.problem] });
    return parsed.value;
  });
  return [...new Set(names)].sort();
}
