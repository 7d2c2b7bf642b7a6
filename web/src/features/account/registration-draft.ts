import { safeStorage } from '../../lib/storage.ts';

const KEY = 'registration';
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

/** What has been typed in both steps of registering, none of which is sent until the end. */
export function readDraft(): Draft {
  const stored = new URLSearchParams(tab.getItem(KEY) ?? '');
  return { ...blank, username: stored.get('username') ?? '', email: stored.get('email') ?? '', ...inMemory };
}

export function keepDraft(typed: Partial<Draft>): void {
  inMemory = { ...inMemory, ...typed };
  const { username, email } = readDraft();
  tab.setItem(KEY, String(new URLSearchParams({ username, email })));
}

export function forgetDraft(): void {
  inMemory = {};
  tab.removeItem(KEY);
}
