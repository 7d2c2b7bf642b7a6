import { isInNigeria, statesWithLga } from '@tunlo/nigeria/places';
import type * as z from 'zod';
import { point } from '../agent/form.ts';
import { text } from '../fields.ts';
import { slot } from './events.ts';

/** Its state is the agent's. */
export const collectionRequest = slot.extend({
  address: text({ max: 200 }),
  lga: text({ max: 80, missing: 'nigeria.lgaRequired' }).refine(
    (lga: string): boolean => statesWithLga(lga).length > 0,
    { error: 'common.invalid' },
  ),
  location: point.refine(isInNigeria, { error: 'agent.locationAbroad' }).nullish(),
});
export type CollectionRequest = z.output<typeof collectionRequest>;
