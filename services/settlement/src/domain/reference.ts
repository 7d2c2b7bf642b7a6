import { createHash } from 'node:crypto';

const REFERENCE = /^tunlo-([0-9a-f]{32})-([1-9]\d{0,5})$/;

export function dueKey(dueId: string): string {
  return createHash('sha256').update(dueId).digest('hex').slice(0, 32);
}

/** Nothing random goes in, so books restored from a backup arrive at the reference that was used before. */
export function referenceFor(oldestDueKey: string, attempt: number): string {
  return `tunlo-${oldestDueKey}-${attempt}`;
}

/** Null for a transfer that the business made by other means. */
export function readReference(reference: string): { dueKey: string; attempt: number } | null {
  const [, key, attempt] = REFERENCE.exec(reference) ?? [];
  return key ? { dueKey: key, attempt: Number(attempt) } : null;
}
