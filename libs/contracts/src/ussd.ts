import * as z from 'zod';
import { phone } from './auth/forms.ts';
import { id } from './fields.ts';
import type { Language } from './languages.ts';

/** The last part of the gateway's callback address. */
export const ussdSecret = z.string().regex(/^[\w-]{8,200}$/, 'expected 8 to 200 letters, digits, - and _');

/** Someone on a USSD call, with the account that has proved their number. Only auth can make the proof. */
export const dialler = z.object({ phone, userId: id.nullable(), proof: z.string().max(200) });
export type Dialler = z.output<typeof dialler>;

/** Staff get no proof. The language is their account's. */
export type Identified = { dialler: Dialler | null; language: Language | null };

/** What the proof is of. No user has such an id, so a proof made for a signed-in user is no dialler's, nor the reverse. */
export function claimOf({ phone, userId }: Omit<Dialler, 'proof'>): { userId: string; phone: string } {
  return { userId: `ussd:${userId ?? ''}`, phone };
}
