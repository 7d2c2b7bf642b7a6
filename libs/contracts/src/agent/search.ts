import { parseLga, statesWithLga } from '@tunlo/nigeria/places';
import { parseState, type State } from '@tunlo/nigeria/states';
import { accept, type Parsed, reject } from '@tunlo/units/parsed';
import * as z from 'zod';
import { parsedBy, text } from '../fields.ts';
import { pageFields } from '../page.ts';
import { point, valueAt } from './form.ts';

const filters = z.object({
  state: parsedBy(parseState).optional(),
  lga: text({ max: 80 }).optional(),
  /** The seller's position. Without it, distance is from the centre of the chosen LGA. */
  near: point.optional(),
  openNow: z.boolean().default(false),
  verifiedOnly: z.boolean().default(false),
  /** Lists those who would come to the chosen place for this weight, wherever in its state they are. */
  collectGrams: z.int().min(0).optional(),
  /** Where the chosen place has no such agent, list the nearest elsewhere instead of none. */
  orElsewhere: z.boolean().default(false),
  ...pageFields,
});

export type DirectorySearch = z.output<typeof filters>;

function onlyStateWith(lga: string): Parsed<State> {
  const [state, another] = statesWithLga(lga);
  return state && !another ? accept(state) : reject('agent.stateNeeded');
}

function readPlace(search: DirectorySearch, context: z.RefinementCtx): DirectorySearch {
  if (search.lga === undefined) return search;
  const state = search.state ? accept(search.state) : onlyStateWith(search.lga);
  if (!state.ok) return valueAt('state', state, context);
  return { ...search, state: state.value, lga: valueAt('lga', parseLga(state.value, search.lga), context) };
}

export const directorySearch = filters.transform(readPlace);
