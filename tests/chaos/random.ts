import { createHash } from 'node:crypto';

export type Random = {
  /** Both ends included. */
  between(least: number, most: number): number;
  pick<T>(choices: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
};

/** Each `purpose` has a sequence of its own, so that drawing more for one changes no other. */
export function seededRandom(seed: number, purpose: string): Random {
  let draws = 0;

  function between(least: number, most: number): number {
    const drawn = createHash('sha256').update(`${seed}:${purpose}:${draws++}`).digest().readUInt32BE();
    return least + (drawn % (most - least + 1));
  }

  return {
    between,
    pick<T>(choices: readonly T[]): T {
      const choice = choices[between(0, choices.length - 1)];
      if (choice === undefined) throw new Error(`There is nothing to pick for ${purpose}`);
      return choice;
    },
    shuffled<T>(items: readonly T[]): T[] {
      const left = [...items];
      return items.flatMap(() => left.splice(between(0, left.length - 1), 1));
    },
  };
}
