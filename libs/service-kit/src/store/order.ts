import type { Filter, Row } from './collection.ts';

/** By one text field, which may be a dotted path. Unless it is `unique`, rows that share it go by their ids. */
export type Order = { by: string; direction: 1 | -1; unique?: true };

export const BY_ID: Order = { by: '_id', direction: 1, unique: true };
/** Ids sort in the order in which they were made. */
export const NEWEST_FIRST: Order = { ...BY_ID, direction: -1 };

export function sortOf({ by, direction, unique }: Order): Record<string, 1 | -1> {
  return unique ? { [by]: direction } : { [by]: direction, _id: direction };
}

export function cursorOf({ by, unique }: Order, row: Row): string {
  const value = String(by.split('.').reduce<unknown>((within, name) => (within as Row)[name], row));
  return unique ? value : Buffer.from(`${value}\n${row._id}`).toString('base64url');
}

/** Matches the rows that come after the cursor's. */
export function beyond({ by, direction, unique }: Order, cursor: string): Filter {
  const [past, from] = direction === 1 ? ['$gt', '$gte'] : ['$lt', '$lte'];
  if (unique) return { [by]: { [past]: cursor } };
  const [value = '', id = ''] = Buffer.from(cursor, 'base64url').toString().split('\n');
  return { [by]: { [from]: value }, $or: [{ [by]: { [past]: value } }, { _id: { [past]: id } }] };
}
