import { Refusal } from '@tunlo/contracts/refusal';
import fc from 'fast-check';

export type Picker = <T>(from: readonly T[]) => T;

class NothingToPick extends Error {}

/** Makes the same choices for the same seed. Past `mostPicks` it takes the first of everything. */
export function picker(seed: number, mostPicks: number): Picker {
  const draws = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: mostPicks });
  return (from) => {
    const picked = from[(draws.pop() ?? 0) % from.length];
    if (picked === undefined) throw new NothingToPick();
    return picked;
  };
}

/** Many random moves are refused, or find nothing to work on. Any other error is a fault. */
export async function unlessRefused(move: Promise<unknown>): Promise<boolean> {
  try {
    await move;
    return true;
  } catch (error) {
    if (error instanceof NothingToPick || (error instanceof Refusal && error.kind !== 'unavailable'))
      return false;
    throw error;
  }
}
