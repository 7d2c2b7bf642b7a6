import type { Copies, Snapshot } from '@tunlo/service-kit/store/copies';

export type RecentCopies<T extends Snapshot> = Copies<T> & { forgetRecent(): void };

/**
 * For records that command after command reads again. `lifeMs` is how much later than the one that took the event
 * another copy of this service may learn of a change.
 */
export function withRecent<T extends Snapshot>(
  copies: Copies<T>,
  lifeMs: number,
  nowMs = (): number => performance.now(),
): RecentCopies<T> {
  let recent = { records: new Map<string, T>(), untilMs: 0 };

  return {
    ...copies,
    async byId(ids: readonly string[]): Promise<Map<string, T>> {
      if (nowMs() >= recent.untilMs) recent = { records: new Map(), untilMs: nowMs() + lifeMs };
      // Held across the read, so that what was read before a change is forgotten with the rest.
      const { records } = recent;
      const missing = ids.filter((id: string): boolean => !records.has(id));
      for (const [id, record] of await copies.byId(missing)) records.set(id, record);
      const known = ids.flatMap((id: string) => records.get(id) ?? []);
      return new Map(known.map((record: T): [string, T] => [record.id, record]));
    },
    forgetRecent(): void {
      recent.untilMs = 0;
    },
  };
}
