import { clear, del, delMany, get, keys, update } from 'idb-keyval';
import { DRAFTS_KEY, safeStorage, tabStorage } from '../storage.ts';

// Phones are shared, so the phone holds one person's records, and only that person's tabs may write them.

/** All that local storage holds of a sign-in. Other tabs learn from it that the user has changed. */
export const USERNAME_KEY = 'username';
const local = safeStorage('localStorage');

/** Raise a record's number when a release can no longer read what the last one wrote. */
const records = { reads: 'reads-1', changes: 'changes-1' };
type RecordName = keyof typeof records;

function keyOf(name: RecordName, username: string): string {
  return `${records[name]}:${username}`;
}

export function phoneOwner(): string | null {
  return local.getItem(USERNAME_KEY);
}

export async function readRecord<T>(name: RecordName, username: string): Promise<T | undefined> {
  return get<T>(keyOf(name, username));
}

/** In one transaction, so that two tabs cannot undo each other. */
export async function changeRecord<T>(
  name: RecordName,
  username: string,
  change: (stored: T | undefined) => T,
): Promise<void> {
  if (phoneOwner() === username) await update(keyOf(name, username), change);
}

export async function handPhoneTo(username: string): Promise<void> {
  local.setItem(USERNAME_KEY, username);
  const theirs = [keyOf('reads', username), keyOf('changes', username)];
  await delMany((await keys<string>()).filter((key) => !theirs.includes(key)));
}

/** For a sign-in that ended unasked. Unsent changes stay, unseen, in case the same person logs in next. */
export async function lockPhone(): Promise<void> {
  const owner = phoneOwner();
  local.removeItem(USERNAME_KEY);
  if (owner) await del(keyOf('reads', owner));
}

export async function wipePhone(): Promise<void> {
  local.removeItem(USERNAME_KEY);
  tabStorage.removeItem(DRAFTS_KEY);
  await clear();
}
