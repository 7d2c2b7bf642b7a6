import type { Api } from '../procedure.ts';
import { agentApi } from './agent-api.ts';
import { collectionsApi } from './collections-api.ts';
import { disputesApi } from './disputes-api.ts';
import { loadsApi } from './loads-api.ts';
import { papersApi } from './papers-api.ts';
import { personalApi } from './personal-api.ts';
import { receiptsApi } from './receipts-api.ts';
import { sellerApi } from './seller-api.ts';
import { staffApi } from './staff-api.ts';
import { ussdApi } from './ussd-api.ts';
import { walkInApi } from './walk-in-api.ts';

/** Lists are newest first. */
export const cartApi = {
  ...sellerApi,
  ...collectionsApi,
  ...agentApi,
  ...walkInApi,
  ...ussdApi,
  ...loadsApi,
  ...receiptsApi,
  ...papersApi,
  ...disputesApi,
  ...staffApi,
  ...personalApi,
} satisfies Api;

export type CartApi = typeof cartApi;
