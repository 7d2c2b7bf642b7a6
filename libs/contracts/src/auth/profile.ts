import { states } from '@tunlo/nigeria/states';
import * as z from 'zod';
import { instant } from '../event-fields.ts';
import { userSnapshot } from './events.ts';
import { genders } from './views.ts';

/** Someone who joined by phone has `''` for what they have not given. */
export const profileSchema = userSnapshot.omit({ version: true }).extend({
  about: z.string(),
  gender: z.enum([...genders, '']),
  address: z.string(),
  state: z.enum([...states, '']),
  /** Where they last chose an agent. It stands in for an address that names no LGA. */
  lga: z.string().optional(),
  country: z.string(),
  /** E.164. */
  phone: z.string(),
  joinedAt: instant,
});
