import * as z from 'zod';
import { instant, storedPhrase } from '../event-fields.ts';
import { topics } from './preferences.ts';

export const notification = z.object({
  id: z.string(),
  topic: z.enum([...topics, 'alert']),
  message: storedPhrase,
  /** Why, where the news has a reason: a sentence of its own. */
  detail: storedPhrase.nullable(),
  /** The path of the screen that it is about. */
  link: z.string(),
  at: instant,
  read: z.boolean(),
});

export const contactMessage = z.object({
  id: z.string(),
  userId: z.string(),
  name: z.string(),
  email: z.string(),
  subject: z.string(),
  message: z.string(),
  at: instant,
  handledAt: instant.nullable(),
});
