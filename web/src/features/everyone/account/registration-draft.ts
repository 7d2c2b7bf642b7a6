import { MINUTE_MS } from '@tunlo/units/time';
import { newCommandId } from '../../../lib/retry.ts';
import { safeStorage } from '../../../lib/storage.ts';

const KEY = 'registration';
const ID_KEY = 'registration-id';
const PASSWORD_LIFE_MS = 5 * MINUTE_MS;
const tab = safeStorage('sessionStorage');

const blank = {
  username: '',
  email: '',
  password: '',
  firstName: '',
  lastName: '',
  gender: '',
  address: '',
  state: '',
  phone: '',
};

export type Draft = typeof blank;

/** The password and the personal details are only ever here, so a reload forgets them. */
let inMemory: Partial<Draft> = {};
let typedAt = Number.POSITIVE_INFINITY;

/** Nothing has been typed for so long that the phone may be in other hands. */
export function isAbandoned(): boolean {
  return Date.now() - typedAt > PASSWORD_LIFE_MS;
}

/** What has been typed in both steps of registering, none of which is sent until the end. */
export function readDraft(): Draft {
  const stored = new URLSearchParams(tab.getItem(KEY) ?? '');
  const names = { username: stored.get('username') ?? '', email: stored.get('email') ?? '' };
  return { ...blank, ...names, ...inMemory, ...(isAbandoned() && { password: '' }) };
}

export function keepDraft(typed: Partial<Draft>): void {
  const draft = { ...readDraft(), ...typed };
  inMemory = draft;
  typedAt = Date.now();
  tab.setItem(KEY, String(new URLSearchParams({ username: draft.username, email: draft.email })));
}

/** The same for every try, also after a reload, so that the server knows one whose reply was lost. */
export function draftCommandId(): string {
  const commandId = tab.getItem(ID_KEY) ?? newCommandId();
  tab.setItem(ID_KEY, commandId);
  return commandId;
}

export function forgetDraft(): void {
  inMemory = {};
  tab.removeItem(KEY);
  tab.removeItem(ID_KEY);
}
