import { periods } from '@tunlo/units/time';
import * as z from 'zod';
import { dayFields } from '../days.ts';
import { id, text } from '../fields.ts';
import { pageFields } from '../page.ts';
import { mutation, type Procedure } from '../procedure.ts';
import { LONGEST_REASON } from './limits.ts';

export const oneBin = z.object({ binId: id });

export const onBin = oneBin.extend({
  /** Made by the client. A command whose id has succeeded is answered again, and does nothing more. */
  commandId: id.optional(),
  /** The revision that the caller saw. Left out, the current one is accepted unseen. */
  revision: z.int().min(0).optional(),
});

export const reason = text({ max: LONGEST_REASON, missing: 'cart.reasonMissing' });

/** Once a bin has gone back, its former agent must find the chat shut. */
export const endsChat = { seenBy: 'notification' } as const;

/** `from` takes the place of `period`. */
export const historyFields = { period: z.enum(periods).optional(), ...dayFields, ...pageFields };

/** Every command on a bin is safe to send again. */
export function command<I extends z.ZodType, O>(
  input: I,
  output: Procedure<'mutation', 'user', I, O>['output'],
): Procedure<'mutation', 'user', I, O> {
  return mutation({ access: 'user', input, output, repeatable: true });
}
