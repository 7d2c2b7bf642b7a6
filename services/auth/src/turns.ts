import { refuseCommonly } from '@tunlo/contracts/refusal';

const LONGEST_LINE = 50;

export type InTurn = <T>(key: string, work: () => Promise<T>) => Promise<T>;

type Line = { length: number; last: Promise<unknown> };

/** Within this process, runs the work that shares a key one piece at a time. */
export function takeTurns(): InTurn {
  const lines = new Map<string, Line>();

  return async <T>(key: string, work: () => Promise<T>): Promise<T> => {
    const line = lines.get(key) ?? { length: 0, last: Promise.resolve() };
    if (line.length >= LONGEST_LINE) throw refuseCommonly('tooMany');
    // The outcome of the turn before is its own caller's to hear.
    const turn = line.last.then(work, work);
    line.last = turn;
    line.length++;
    lines.set(key, line);
    try {
      return await turn;
    } finally {
      if (--line.length === 0) lines.delete(key);
    }
  };
}
