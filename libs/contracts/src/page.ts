import * as z from 'zod';

export const MAX_PAGE_SIZE = 500;

/** Spread into the input of every list. */
export const pageFields = {
  cursor: z.string().max(300).nullish(),
  limit: z.int().min(1).max(MAX_PAGE_SIZE).default(20),
};

/** For a list that is worked through, in which whoever has waited longest should come first. */
export const queueFields = { ...pageFields, oldestFirst: z.boolean().default(false) };

export type PageRequest = { cursor?: string | null; limit: number };
export type QueueRequest = PageRequest & { oldestFirst?: boolean };
export type Page<T> = { items: T[]; nextCursor: string | null };

/** Makes a page from a query that asked for `limit + 1` rows: the extra one shows that there are more. */
export function pageOf<T>(rows: readonly T[], limit: number, cursorOf: (last: T) => string): Page<T> {
  const items = rows.slice(0, limit);
  const last = items.at(-1);
  return { items, nextCursor: rows.length > limit && last !== undefined ? cursorOf(last) : null };
}

export function mapPage<T, U>(page: Page<T>, view: (item: T) => U): Page<U> {
  return { items: page.items.map((item: T): U => view(item)), nextCursor: page.nextCursor };
}

/** Walks a whole list while holding one page of it. */
export async function* everyItem<T>(read: (cursor: string | null) => Promise<Page<T>>): AsyncGenerator<T> {
  let cursor: string | null = null;
  do {
    const page: Page<T> = await read(cursor);
    yield* page.items;
    cursor = page.nextCursor;
  } while (cursor !== null);
}

/** A whole list at once, however long, for an answer that must leave nothing out. */
export async function allItems<T>(read: (request: PageRequest) => Promise<Page<T>>): Promise<T[]> {
  const items: T[] = [];
  for await (const item of everyItem((cursor) => read({ cursor, limit: MAX_PAGE_SIZE }))) items.push(item);
  return items;
}
