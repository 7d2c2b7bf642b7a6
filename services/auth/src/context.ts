import type { AuthApi } from '@tunlo/contracts/auth/api';
import type { Handler } from '@tunlo/service-kit/http/router';
import type { Kit } from '@tunlo/service-kit/kit';
import type { TokenSigner } from '@tunlo/service-kit/tokens';
import type { Guard } from './guard.ts';
import type { Passwords } from './passwords.ts';
import type { AuthSettings } from './settings.ts';
import type { Appointments } from './store/appointments.ts';
import type { Audit } from './store/audit.ts';
import type { Challenges } from './store/challenges.ts';
import type { Devices } from './store/devices.ts';
import type { IdempotencyKeys } from './store/idempotency-keys.ts';
import type { SignIns } from './store/sign-ins.ts';
import type { Users } from './store/users.ts';

/** What commands and queries work with. */
export type Context = Pick<Kit<AuthSettings>, 'settings' | 'clock' | 'log' | 'sealer' | 'transact'> & {
  users: Users;
  signIns: SignIns;
  devices: Devices;
  challenges: Challenges;
  audit: Audit;
  idempotencyKeys: IdempotencyKeys;
  appointments: Appointments;
  passwords: Passwords;
  guard: Guard;
  signToken: TokenSigner;
};

export type Handle<Name extends keyof AuthApi> = Handler<AuthApi[Name]>;
