import type { Api } from '../procedure.ts';
import { accountApi } from './account-api.ts';
import { idempotencyApi } from './idempotency-api.ts';
import { securityApi } from './security-api.ts';
import { signInApi } from './sign-in-api.ts';
import { staffApi } from './staff-api.ts';

export const authApi = {
  ...signInApi,
  ...securityApi,
  ...accountApi,
  ...staffApi,
  ...idempotencyApi,
} satisfies Api;

export type AuthApi = typeof authApi;
