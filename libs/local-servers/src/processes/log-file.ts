import { copyFileSync, existsSync, readFileSync, statSync, truncateSync } from 'node:fs';

const MAX_LOG_BYTES = 20 * 1024 * 1024;
const TAIL_LINES = 12;
const TAIL_LINE_LENGTH = 600;

export function logSize(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

/** Keeps one older log. It copies and truncates, because the process holds the file open. */
export function rotateIfLarge(file: string): void {
  if (logSize(file) < MAX_LOG_BYTES) return;
  copyFileSync(file, `${file}.1`);
  truncateSync(file);
}

/** The last lines written since `offset`, indented for quoting in a message. */
export function logTail(file: string, offset: number): string {
  const text = existsSync(file) ? readFileSync(file).subarray(offset).toString().trim() : '';
  const lines = text.split('\n').slice(-TAIL_LINES);
  return lines.map((line) => `  ${line.slice(0, TAIL_LINE_LENGTH)}`).join('\n');
}
