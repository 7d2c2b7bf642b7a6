import { appendFileSync, existsSync, mkdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';

/** Rows by key, in the order of their first write. */
export interface Table<Row> {
  readonly size: number;
  get(key: string): Row | undefined;
  put(key: string, row: Row): void;
  newestFirst(): Row[];
}

/** A write reaches the table's journal before it returns, so whatever was answered survives a kill. */
export function openTable<Row>(folder: string | undefined, name: string): Table<Row> {
  if (folder) mkdirSync(folder, { recursive: true });
  const journal = folder && join(folder, `${name}.jsonl`);
  const rows = new Map<string, Row>(journal ? readJournal<Row>(journal) : []);
  return {
    get size() {
      return rows.size;
    },
    get: (key) => rows.get(key),
    put(key, row) {
      if (journal) appendFileSync(journal, `${JSON.stringify([key, row])}\n`);
      rows.set(key, row);
    },
    newestFirst: () => [...rows.values()].reverse(),
  };
}

function readJournal<Row>(path: string): [string, Row][] {
  if (!existsSync(path)) return [];
  const bytes = readFileSync(path);
  // A kill can tear the last line. It was never answered, and the next write must not run on from it.
  const whole = bytes.subarray(0, bytes.lastIndexOf('\n') + 1);
  truncateSync(path, whole.length);
  return whole
    .toString()
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
