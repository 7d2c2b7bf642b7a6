import type { RefusalBody } from '@tunlo/contracts/refusal';

export const TRPC_PREFIX = '/trpc';
export const ADDRESS_HEADER = 'x-tunlo-address';

/** A service's answer to one call. Fastify's own refusals have a text where tRPC's have an object. */
export type WireReply = {
  result?: { data?: unknown };
  error?: string | { message: string; data?: { refusal?: RefusalBody | null } };
};
