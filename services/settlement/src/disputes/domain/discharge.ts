import { wholeNumber } from '@tunlo/contracts/event-fields';
import { type DischargeWay, dischargeWays } from '@tunlo/contracts/settlement/charges';
import type { Discharged } from '@tunlo/contracts/settlement/events';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import { sumOf } from '@tunlo/units/money';
import type { Instant } from '@tunlo/units/time';
import * as z from 'zod';
import { entry, type Posting } from '../../domain/ledger.ts';
import type { Charge, Party } from '../../domain/party.ts';

export const dischargeRequest = z.object({
  binId: z.string(),
  disputeId: z.string(),
  way: z.enum(dischargeWays),
  amountKobo: wholeNumber,
  reason: z.string(),
});
export type DischargeRequest = z.infer<typeof dischargeRequest>;

const postings: Record<DischargeWay, Pick<Posting, 'kind' | 'debit'>> = {
  repaid: { kind: 'chargeRepaid', debit: 'bank' },
  writtenOff: { kind: 'chargeWrittenOff', debit: 'writtenOff' },
};

export const dischargeEntryId = (disputeId: string, id: string): string => `${disputeId}:discharge:${id}`;

/** The charge as it would then stand. The agent's dues may have met some of it since the operator looked. */
export function lessCharge(
  { charges = [] }: Party,
  { binId, disputeId, amountKobo }: DischargeRequest,
): Charge {
  const charge = charges.find((each) => each.disputeId === disputeId && each.binId === binId);
  if (!charge) throw refuse('chargeSettled');
  const { owedKobo } = charge;
  if (amountKobo > owedKobo) throw refuse('chargeSmaller', { owedKobo }).at('amountKobo');
  return { ...charge, owedKobo: owedKobo - amountKobo };
}

export function bookDischarge(
  id: string,
  agentId: string,
  request: DischargeRequest,
  now: Instant,
): LedgerEntry {
  const { binId, disputeId, way, amountKobo } = request;
  const posting = { ...postings[way], credit: 'owedByAgents', amountKobo } as const;
  return entry(dischargeEntryId(disputeId, id), now, { binId, payeeId: agentId }, posting);
}

export function dischargedIn(entriesOfSale: readonly LedgerEntry[], disputeId: string): Discharged {
  const own = entriesOfSale.filter(({ id }) => id.startsWith(`${disputeId}:`));
  const sum = (way: DischargeWay): number =>
    sumOf(own, ({ kind, amountKobo }) => (kind === postings[way].kind ? amountKobo : 0));
  return { repaidKobo: sum('repaid'), writtenOffKobo: sum('writtenOff') };
}
