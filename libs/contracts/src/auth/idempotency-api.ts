import * as z from 'zod';
import { type Api, mutation, returns } from '../procedure.ts';

const LONGEST_ANSWER = 60_000;

/** `digest` is of the whole request. */
const keyed = z.object({ key: z.string().min(1).max(255), digest: z.string().max(100) });

/** Every repeat gets the one `commandId`, for as long as the key is remembered. */
export type TakenKey = { commandId: string; answer: string | null };

/** The BFF keeps nothing durable, so auth remembers each caller's `Idempotency-Key`s for it. */
export const idempotencyApi = {
  /** Binds a key to a request, and gives its answer if it has had one. A key bound to another request is refused. */
  takeKey: mutation({
    access: 'user',
    input: keyed,
    output: returns<TakenKey>(),
    repeatable: true,
  }),

  /** Keeps the request's first answer. With none, for a request that was refused, the key is free again. */
  settleKey: mutation({
    access: 'user',
    input: keyed.extend({ answer: z.string().max(LONGEST_ANSWER).nullable() }),
    output: returns<void>(),
    repeatable: true,
  }),
} satisfies Api;
