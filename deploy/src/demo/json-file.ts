import { renameSync, writeFileSync } from 'node:fs';

/** A reader sees the old contents or the new, never a part. Only its owner can read the file. */
export function replaceJson(file: string, value: unknown): void {
  const draft = `${file}.draft`;
  writeFileSync(draft, `${JSON.stringify(value, null, 2)}\n`, { mode: 0o600, flush: true });
  renameSync(draft, file);
}
