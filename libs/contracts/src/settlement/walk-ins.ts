import * as z from 'zod';
import { phone } from '../auth/forms.ts';
import { instant, wholeNumber } from '../event-fields.ts';
import { id, kobo, nothing } from '../fields.ts';
import { type Api, mutation, query, returns } from '../procedure.ts';
import { accountAtBank } from './accounts.ts';

/** The account that a walk-in reads out, or one that has been paid for their phone before. */
export const walkInAccount = z.discriminatedUnion('kind', [
  accountAtBank.extend({ kind: z.literal('typed'), phone }),
  z.object({ kind: z.literal('kept'), phone, accountId: id }),
]);

const transferTerms = z.object({ minimumKobo: wholeNumber, roomKobo: wholeNumber });
/** The least and the most that one agent can have paid to a walk-in just now. */
export type TransferTerms = z.infer<typeof transferTerms>;

/** Settlement's word on a walk-in's account. It is sealed, and the BFF carries it to cart. */
export const accountProof = transferTerms.extend({
  agentId: z.string(),
  phone: z.string(),
  accountId: z.string(),
  bankName: z.string(),
  lastDigits: z.string(),
  holder: z.string(),
  /** The users who have saved the same account as their own. */
  ownerIds: z.array(z.string()),
  expiresAt: instant,
});
export type AccountProof = z.infer<typeof accountProof>;

export const walkInTransfersApi = {
  /** Null where payouts are made by hand, since no bank can then be asked who holds an account. */
  walkInTransferTerms: query({ access: 'user', input: nothing, output: returns<TransferTerms | null>() }),

  /** Looks up its holder, and keeps it under the phone's payee id. */
  keepWalkInAccount: mutation({
    access: 'user',
    input: walkInAccount,
    output: returns<{ sealedProof: string }>(),
    repeatable: true,
  }),

  /** Sets room under the caller's limit aside for a sale that is about to be made, or refuses. It soon lapses. */
  reserveRoom: mutation({
    access: 'user',
    input: z.object({ binId: id, accountId: id, amountKobo: kobo() }),
    output: returns<void>(),
    repeatable: true,
  }),

  freeRoom: mutation({
    access: 'user',
    input: z.object({ binId: id }),
    output: returns<void>(),
    repeatable: true,
  }),
} satisfies Api;
