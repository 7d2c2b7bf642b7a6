import { point } from '@tunlo/contracts/agent/form';
import * as z from 'zod';
import type { Submission } from '../bin.ts';

/** The part of a door that would lead someone to it, and so is stored only sealed. */
const spot = z.object({ address: z.string(), location: point.nullable().default(null) });

export function writeSpot({ address, location }: z.input<typeof spot>): string {
  return JSON.stringify({ address, location });
}

export function readSpot(text: string): z.output<typeof spot> {
  return spot.parse(JSON.parse(text));
}

export function withoutSpot(submission: Submission): Submission {
  const { collection } = submission;
  return collection ? { ...submission, collection: { ...collection, sealedSpot: null } } : submission;
}
