import { isRefusal } from '@tunlo/contracts/refusal';

export type TtlCache<T> = { read(): Promise<T>; clear(): void };

/**
 * Keeps what `load` gives for `ttlMs`, counted from the asking. Readers share one load, and while the
 * service is down they get the last answer that it gave.
 */
export function ttlCache<T>(
  load: () => Promise<T>,
  ttlMs: number,
  nowMs = (): number => performance.now(),
): TtlCache<T> {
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
        current = { untilMs: nowMs() + ttlMs, value: refresh(++turns) };
      return current.value;
    },
    clear(): void {
      current = undefined;
    },
  };
}
