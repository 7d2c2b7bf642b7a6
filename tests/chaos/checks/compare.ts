import { isDeepStrictEqual } from 'node:util';

/** One violation, or none. */
export function differs(what: string, found: unknown, expected: unknown): string[] {
  if (isDeepStrictEqual(found, expected)) return [];
  return [`${what}: expected ${JSON.stringify(expected)}, found ${JSON.stringify(found) ?? 'nothing'}`];
}

/** Answers with the items that have a key, which may be none. */
export function indexBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): (key: Key) => T[] {
  const groups = new Map<Key, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return (key) => groups.get(key) ?? [];
}
