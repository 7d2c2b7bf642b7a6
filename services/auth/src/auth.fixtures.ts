import type { AuthApi } from '@tunlo/contracts/auth/api';
import { PasswordResetIssued, PhoneCodeIssued } from '@tunlo/contracts/auth/events';
import type { Caller } from '@tunlo/contracts/caller';
import type { InputOf } from '@tunlo/contracts/procedure';
import { Refusal } from '@tunlo/contracts/refusal';
import { newId } from '@tunlo/service-kit/ids';
import type { Environment } from '@tunlo/service-kit/settings';
import { systemCaller } from '@tunlo/service-kit/tokens';
import { startWorld } from '@tunlo/testing/world';
import { authService } from './service.ts';

export const PASSWORD = 'correct horse';

type Form = InputOf<AuthApi['register']>;

let count = 0;

export function newForm(overrides: Partial<Form> = {}): Form {
  count++;
  return {
    username: `user${count}`,
    email: `user${count}@example.com`,
    password: PASSWORD,
    firstName: 'Sample',
    lastName: 'Seller',
    gender: 'female',
    address: '1 Market Road',
    state: 'Lagos',
    phone: `+23480312${String(count).padStart(5, '0')}`,
    ...overrides,
  };
}

/** `ok`, or the code of the refusal. */
export async function outcome(call: Promise<unknown>): Promise<string> {
  try {
    await call;
    return 'ok';
  } catch (error) {
    if (error instanceof Refusal) return error.code;
    throw error;
  }
}

/** Makes calls all at once, and counts each outcome. */
export async function race(times: number, call: (index: number) => Promise<unknown>) {
  const outcomes = await Promise.all(Array.from({ length: times }, (_, index) => outcome(call(index))));
  const tally: Record<string, number> = {};
  for (const code of outcomes) tally[code] = (tally[code] ?? 0) + 1;
  return tally;
}

export function claimsOf(access: string) {
  return JSON.parse(Buffer.from(access.split('.')[1] ?? '', 'base64url').toString());
}

export function otherThan(code: string): string {
  return code === '000000' ? '000001' : '000000';
}

export async function startAuth(settings: Environment = {}) {
  const world = await startWorld();
  const service = await world.start(authService, settings);
  const stranger = service.as(null);

  async function newUser(overrides: Partial<Form> = {}) {
    const profile = await stranger.register(newForm(overrides));
    const caller: Caller = { userId: profile.id, signInId: newId(), staff: null };
    return {
      ...profile,
      caller,
      calls: service.as(caller),
      login: (password = PASSWORD) => stranger.login({ username: profile.username, password }),
    };
  }

  async function lastCode(userId: string): Promise<string> {
    const issued = (await service.emitted(PhoneCodeIssued)).findLast((event) => event.userId === userId);
    if (!issued) throw new Error('No code was sent');
    return world.sealer.open(issued.sealedCode);
  }

  async function lastLink(userId: string) {
    const issued = (await service.emitted(PasswordResetIssued)).findLast((event) => event.userId === userId);
    if (!issued) throw new Error('No link was sent');
    const path = world.sealer.open(issued.sealedPath);
    const [, uidb64 = '', token = ''] = /^\/forgotten-password\?uidb64=(.+)&token=(.+)$/.exec(path) ?? [];
    return { uidb64, token };
  }

  async function prove(user: Awaited<ReturnType<typeof newUser>>, phone = user.phone) {
    await user.calls.sendPhoneCode({ phone });
    const code = await lastCode(user.id);
    return { code, ...(await user.calls.provePhone({ phone, code })) };
  }

  /** All that the service has stored, as text. */
  async function stored(): Promise<string> {
    const collections = await service.db.listCollections();
    const rows = collections.map(({ name }) => service.db.collection(name).find().toArray());
    return JSON.stringify(await Promise.all(rows));
  }

  return {
    world,
    service,
    stranger,
    system: service.as(systemCaller),
    newUser,
    lastCode,
    lastLink,
    prove,
    stored,
  };
}

export type Auth = Awaited<ReturnType<typeof startAuth>>;
