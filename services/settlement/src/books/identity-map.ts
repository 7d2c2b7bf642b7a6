import { isDeepStrictEqual } from 'node:util';
import type { Change } from '@tunlo/service-kit/store/collection';

type Source<T> = { byIds(ids: readonly string[]): Promise<T[]> };

/** Records as one transaction has left them so far. Each is read once, and written once at the end. */
export class IdentityMap<T extends { id: string }> {
  /** Null is a record known not to be stored. */
  private readonly stored = new Map<string, T | null>();
  private readonly current = new Map<string, T>();

  constructor(private readonly source: Source<T>) {}

  /** Takes in records that a query found, and answers with them as they stand here. */
  track(found: readonly T[]): T[] {
    for (const record of found.filter(({ id }) => !this.current.has(id))) {
      this.stored.set(record.id, record);
      this.current.set(record.id, record);
    }
    return found.map((record) => this.current.get(record.id) ?? record);
  }

  async byIds(ids: readonly string[]): Promise<T[]> {
    const unread = ids.filter((id) => !this.stored.has(id));
    for (const id of unread) this.stored.set(id, null);
    this.track(await this.source.byIds(unread));
    return ids.flatMap((id) => this.current.get(id) ?? []);
  }

  async get(id: string): Promise<T | null> {
    return (await this.byIds([id]))[0] ?? null;
  }

  /** Answers with what it replaces. A record that was not read first is taken to be new. */
  put(record: T): T | null {
    const replaced = this.current.get(record.id) ?? null;
    if (!this.stored.has(record.id)) this.stored.set(record.id, null);
    this.current.set(record.id, record);
    return replaced;
  }

  all(): Change<T>[] {
    return [...this.current.values()].map((after) => ({ before: this.stored.get(after.id) ?? null, after }));
  }

  changed(): Change<T>[] {
    return this.all().filter(({ before, after }) => !isDeepStrictEqual(before, after));
  }
}
