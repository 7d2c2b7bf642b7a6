const KEY = 'registration';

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
  const stored = new URLSearchParams(sessionStorage.getItem(KEY) ?? '');
  return { ...blank, username: stored.get('username') ?? '', email: stored.get('email') ?? '', ...inMemory };
}

export function keepDraft(typed: Partial<Draft>): void {
  inMemory = { ...inMemory, ...typed };
  const { username, email } = readDraft();
  sessionStorage.setItem(KEY, String(new URLSearchParams({ username, email })));
}

export function forgetDraft(): void {
  inMemory = {};
  sessionStorage.removeItem(KEY);
}
