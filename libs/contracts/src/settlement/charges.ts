import * as z from 'zod';
import { id, kobo } from '../fields.ts';
import { mutation, returns } from '../procedure.ts';
import type { Outcome } from './approvals.ts';
import { reason } from './fields.ts';

/** The ways for a charge to end, other than out of the agent's dues. */
export const dischargeWays = ['repaid', 'writtenOff'] as const;
export type DischargeWay = (typeof dischargeWays)[number];

export const chargesApi = {
  /** Takes a sum off what an agent still owes for a dispute. Either way rests on the caller's word, so both count against their bound. */
  discharge: mutation({
    access: 'operator',
    input: z.object({
      commandId: id,
      binId: id,
      disputeId: id,
      way: z.enum(dischargeWays),
      amountKobo: kobo(),
      reason,
    }),
    output: returns<Outcome<null>>(),
    repeatable: true,
  }),
};
