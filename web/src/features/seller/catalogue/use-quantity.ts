import type { Phrase } from '@tunlo/units/phrase';
import { parseWeight } from '@tunlo/units/weight';
import { useState } from 'react';

export interface Quantity {
  grams: number;
  typed: string;
  problem: Phrase | undefined;
  choose: (grams: number) => void;
  type: (text: string) => void;
  /** Takes the typed weight. Null, with a `problem`, if it is not one. */
  takeTyped: () => number | null;
  /** The weight that the seller means: one that was typed counts, even if they forgot to set it. */
  settle: () => number | null;
}

/** `startGrams` holds until the seller chooses, and may change meanwhile, as when their bin arrives late. */
export function useQuantity(startGrams: number): Quantity {
  const [chosen, setChosen] = useState<number>();
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<Phrase>();
  const grams = chosen ?? startGrams;

  function type(text: string): void {
    setTyped(text);
    setProblem(undefined);
  }

  function choose(next: number): void {
    setChosen(next);
    type('');
  }

  function takeTyped(): number | null {
    const parsed = parseWeight(typed);
    if (parsed.ok) choose(parsed.value);
    else setProblem(parsed.problem);
    return parsed.ok ? parsed.value : null;
  }

  return {
    grams,
    typed,
    problem,
    choose,
    type,
    takeTyped,
    settle: () => (typed.trim() ? takeTyped() : grams),
  };
}
