import { isRefusal } from '@tunlo/contracts/refusal';

export type ShortLived<T> = { read(): Promise<T>; clear(): void };

/**
 * Keeps what `load` gives for `lifeMs`, counted from the asking. Readers share one load, and while the
 * service is down they get the last answer that it gave.
 */
export function shortLived<T>(
  load: () => Promise<T>,
  lifeMs: number,
  nowMs = (): number => performance.now(),
): ShortLived<T> {
  let current: { value: Promise<T>; untilMs: number } | undefined;
  let last: { value: T; turn: number } | undefined;
  let turns = 0;

  async function refresh(turn: number): Promise<T> {
    try {
      const value = await load();
      if (!last || last.turn < turn) last = { value, turn };
      return value;
    } catch (error) {
      if (last && isRefusal(error, 'unavailable')) return last.value;
      if (turn === turns) current = undefined;
      throw error;
    }
  }

  return {
    read(): Promise<T> {
      if (!current || nowMs() >= current.untilMs)
        current = { untilMs: nowMs() + lifeMs, value: refresh(++turns) };
      return current.value;
    },
    clear(): void {
      current = undefined;
    },
  };
}
