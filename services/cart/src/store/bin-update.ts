import type { Bin } from '../domain/bin.ts';
import { type BinRow, rowOf } from './bin-rows.ts';

type Fields = Record<string, unknown>;

export type BinUpdate = { $set: Fields; $unset: Fields; $push: Fields };

/** Whether `after` is the end of `before` with one more item, as the timeline and the commands grow. */
function isAppended(before: unknown, after: unknown): after is unknown[] {
  if (!Array.isArray(before) || !Array.isArray(after) || after.length === 0) return false;
  const dropped = before.length - (after.length - 1);
  return dropped >= 0 && before.slice(dropped).every((item: unknown, place: number) => item === after[place]);
}

function keysOf(bin: Bin): Omit<BinRow, '_id' | 'bin'> {
  const { _id, bin: _whole, ...keys } = rowOf(bin);
  return keys;
}

/**
 * What turns the row of `before` into the row of `after`. A decision shares what it leaves alone, and most of a
 * bin is left alone, so this is far less to send and to log than the whole row.
 */
export function updateOf(before: Bin, after: Bin): BinUpdate {
  const update: BinUpdate = { $set: {}, $unset: {}, $push: {} };

  function compare(prefix: string, old: Fields, next: Fields): void {
    for (const name of new Set([...Object.keys(old), ...Object.keys(next)])) {
      const [path, was, value] = [prefix + name, old[name], next[name]];
      if (value === was) continue;
      if (value === undefined) update.$unset[path] = true;
      else if (isAppended(was, value)) update.$push[path] = { $each: value.slice(-1), $slice: -value.length };
      else update.$set[path] = value;
    }
  }

  compare('', keysOf(before), keysOf(after));
  compare('bin.', before, after);
  return update;
}
