import { sealed } from '@tunlo/contracts/event-fields';
import { cleanText } from '@tunlo/units/text';
import * as z from 'zod';

/** A code is good for three steps, so no step older than these can be given again. */
const STEPS_REMEMBERED = 5;

export const secondFactorSchema = z.object({
  sealedSecret: sealed,
  /** The latest 30-second steps whose codes have been used. */
  usedSteps: z.array(z.int()),
  /** Of the recovery codes that are still unused. */
  recoveryHashes: z.array(z.string()),
});
export type SecondFactor = z.infer<typeof secondFactorSchema>;

/** What a typed code could be: the app's code for a step, and the recovery code with a hash. */
export type Reading = { step: number | null; hash: string };

/** The factor once a code has been used up, or null if the code is wrong or was used before. */
export function afterUsing(factor: SecondFactor, { step, hash }: Reading): SecondFactor | null {
  const { usedSteps, recoveryHashes } = factor;
  if (step !== null && !usedSteps.includes(step))
    return { ...factor, usedSteps: [...usedSteps, step].slice(-STEPS_REMEMBERED) };
  if (!recoveryHashes.includes(hash)) return null;
  return { ...factor, recoveryHashes: recoveryHashes.filter((other: string): boolean => other !== hash) };
}

/** A code without the spaces, dashes and case with which it was copied. */
export function bareCode(typed: string): string {
  return cleanText(typed)
    .normalize('NFKC')
    .replace(/[\s.\p{Pd}]/gu, '')
    .toUpperCase();
}

/** Base32 has no 0, 1 or 8, so one that was read from paper is the letter that it looks like. */
export function bareRecoveryCode(typed: string): string {
  return bareCode(typed).replaceAll('0', 'O').replaceAll('1', 'I').replaceAll('8', 'B');
}
