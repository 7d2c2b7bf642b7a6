import { instant, storedPhrase, wholeNumber } from '@tunlo/contracts/event-fields';
import type { Refusal } from '@tunlo/contracts/refusal';
import type { ActName, ApprovalView } from '@tunlo/contracts/settlement/approvals';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import { addMs, DAY_MS, type Instant } from '@tunlo/units/time';
import * as z from 'zod';
import { hasColleague, isApprover, isWithinADay, type Member, memberIn } from './staff.ts';

/** What an approval sets free. */
export type Held = 'dues' | 'limit' | 'appointee' | 'request';

/** Past the bound, either the `excess` of an act waits for another operator, or the `whole` of it. */
type Rule = { waits: 'excess' | 'whole'; holds: Held };

// biome-ignore format: it reads as a table
export const acts = {
  receipt:       { waits: 'excess', holds: 'dues' },
  correction:    { waits: 'excess', holds: 'dues' },
  release:       { waits: 'excess', holds: 'dues' },
  void:          { waits: 'excess', holds: 'dues' },
  repayment:     { waits: 'excess', holds: 'dues' },
  clearance:     { waits: 'whole',  holds: 'dues' },
  limit:         { waits: 'excess', holds: 'limit' },
  verification:  { waits: 'excess', holds: 'limit' },
  reinstatement: { waits: 'excess', holds: 'limit' },
  appointment:   { waits: 'whole',  holds: 'appointee' },
  award:         { waits: 'whole',  holds: 'request' },
  discharge:     { waits: 'whole',  holds: 'request' },
  dispatch:      { waits: 'whole',  holds: 'request' },
  creditNote:    { waits: 'whole',  holds: 'request' },
  refund:        { waits: 'whole',  holds: 'request' },
  move:          { waits: 'whole',  holds: 'request' },
  count:         { waits: 'whole',  holds: 'request' },
} as const satisfies Record<ActName, Rule>;

export const approvalSchema = z.object({
  id: z.string(),
  action: z.enum(Object.keys(acts) as ActName[]),
  askedById: z.string(),
  askedAt: instant,
  amountKobo: wholeNumber,
  subject: z.object({
    kind: z.enum(['bin', 'load', 'payout', 'agent', 'user', 'depot', 'buyer', 'dispatch']),
    id: z.string(),
  }),
  status: z.enum(['waiting', 'approved', 'refused', 'lapsed']),
  /** Its sellers, agent and payees, or its appointee. */
  partyIds: z.array(z.string()),
  /** A trade act's, which alone can read it. */
  request: z.unknown().optional(),
  details: z.array(storedPhrase).optional(),
});
export type Approval = z.infer<typeof approvalSchema>;

export function approvalView({ partyIds: _partyIds, request: _request, ...view }: Approval): ApprovalView {
  return view;
}

/** How much of an act must wait, when `roomKobo` is left of its doer's bound. */
export function waitingKobo(action: ActName, amountKobo: number, roomKobo: number): number {
  if (amountKobo <= roomKobo) return 0;
  return acts[action].waits === 'whole' ? amountKobo : amountKobo - roomKobo;
}

/** An approval follows what waits for it, and lapses once nothing does. */
export function withAmount(approval: Approval, amountKobo: number): Approval {
  if (approval.status !== 'waiting') return approval;
  return { ...approval, amountKobo, status: amountKobo === 0 ? 'lapsed' : 'waiting' };
}

/** Why this operator may not decide an approval, if they may not. */
export function obstacleFor(
  operatorId: string,
  { askedById, askedAt, partyIds }: Approval,
  staff: readonly Member[],
  now: Instant,
): Refusal | null {
  const asker = memberIn(staff, askedById);
  if (!isApprover(memberIn(staff, operatorId))) return refuse('staffNotApproved');
  if (partyIds.includes(operatorId)) return refuse('ownMoney');
  // Until auth has said who appointed them, it may have been this operator.
  if (asker.version === 0) return refuse('approvalEarly');
  if (operatorId !== askedById && !asker.sponsorIds.includes(operatorId)) return null;
  if (hasColleague(operatorId, staff, now)) return refuse('approvalOwn');
  return isWithinADay(askedAt, now) ? refuse('approvalTooSoon', { from: addMs(askedAt, DAY_MS) }) : null;
}

/** Null where it was decided that way already, as it is when the call is repeated. */
export function decide(approval: Approval, approve: boolean): Approval | null {
  const status = approve ? 'approved' : 'refused';
  if (approval.status === status) return null;
  if (approval.status === 'lapsed') throw refuse('approvalLapsed');
  if (approval.status !== 'waiting') throw refuse('approvalDecided');
  return { ...approval, status };
}
