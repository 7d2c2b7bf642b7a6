import { expect } from 'vitest';
import type { Read } from './reads.ts';

type Fields = Record<string, unknown>;

/** Where a released answer was wrong: what is expected of one of its objects in place of what was recorded. */
const corrections: ((recorded: Fields, read: Read) => Fields | false)[] = [
  // An agent who takes no bins is not open.
  (agent) => agent.takingBins === false && { openNow: false },
  // An operator is told whose an open bin is.
  ({ status, seller }, { call }) =>
    call.startsWith('operator.sales.') &&
    status === 'open' &&
    seller instanceof Object && {
      seller: { ...seller, name: expect.any(String), phone: expect.any(String) },
    },
];

export function corrected(answer: unknown, read: Read): unknown {
  if (Array.isArray(answer)) return answer.map((item) => corrected(item, read));
  if (!(answer instanceof Object)) return answer;
  const recorded = Object.fromEntries(
    Object.entries(answer).map(([key, value]) => [key, corrected(value, read)]),
  );
  return Object.assign(recorded, ...corrections.map((correct) => correct(recorded, read)));
}
