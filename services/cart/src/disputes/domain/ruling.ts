import { refuse } from '@tunlo/contracts/cart/dispute-refusals';
import { type Awarded, type DisputeOutcome, movesMoney } from '@tunlo/contracts/cart/disputes';
import { keptKobo } from '@tunlo/contracts/cart/money';
import type { DataOf } from '@tunlo/contracts/event';
import type { Refusal } from '@tunlo/contracts/refusal';
import type { AwardChanged, Discharged } from '@tunlo/contracts/settlement/events';
import { sumOf } from '@tunlo/units/money';
import type { Instant } from '@tunlo/units/time';
import type { SoldBin } from '../../domain/bin.ts';
import { type Dispute, isOpen, type Ruling, revised } from '../../domain/dispute.ts';
import { dueKindsOf, moneyOf, type Payments, partsOf } from '../../domain/money.ts';

export type Asked = Omit<Awarded, 'chargeAgentKobo'> & {
  outcome: DisputeOutcome;
  reason: string;
  chargeAgentKobo?: number | undefined;
};

/** What a ruling rests on. `payable` says whether each side can still be reached with money. */
export type Facts = { bin: SoldBin; payments: Payments; payable: Record<'seller' | 'agent', boolean> };

export type Ruler = { staffId: string; partyIds: string[]; now: Instant };

export function chargesAgent({ kind }: Dispute, { sale }: SoldBin): boolean {
  return kind === 'not_paid' && sale.payment.method === 'cash';
}

/** Only settlement's word that a due is cancelled rules its payment out: a void cannot stop one that is on its way. */
function transferStands({ bin: { sale }, payments }: Facts): boolean {
  const parts = partsOf(sale, 'sale', payments.dues);
  return sale.payment.method === 'transfer' && parts.some(({ due }) => due?.status !== 'cancelled');
}

function otherNotPaid({ id, binId }: Dispute, { payments }: Facts): Dispute[] {
  return payments.disputes.filter(
    (other) => other.binId === binId && other.id !== id && other.kind === 'not_paid',
  );
}

/** Why the seller can be awarded nothing, if they cannot. */
export function sellerObstacle(dispute: Dispute, facts: Facts): Refusal | null {
  if (!facts.payable.seller) return refuse('payeeGone');
  if (dispute.kind !== 'not_paid') return null;
  if (transferStands(facts)) return refuse('transferStands');
  const wasMadeGood = otherNotPaid(dispute, facts).some(({ ruling }) => ruling?.paySellerKobo);
  return wasMadeGood ? refuse('awardedBefore') : null;
}

/** What was cancelled or withheld of the agent's dues. What met a charge has paid their debt, and is no loss. */
function lostByAgentKobo({ bin, payments }: Facts): number {
  const parts = dueKindsOf(bin.sale).agent.flatMap((kind) => partsOf(bin.sale, kind, payments.dues));
  const unchargedKobo = sumOf(parts, ({ agreedKobo, due }) => agreedKobo - (due?.chargedKobo ?? 0));
  return unchargedKobo - keptKobo(moneyOf(bin, payments).agent);
}

function agentObstacle(dispute: Dispute, payAgentKobo: number, facts: Facts): Refusal | null {
  if (!facts.payable.agent) return refuse('payeeGone');
  if (dispute.kind !== 'not_paid' || dispute.openedBy !== 'agent') return null;
  const lostKobo = lostByAgentKobo(facts);
  if (lostKobo <= 0) return refuse('duesStand');
  const awardedKobo = sumOf(otherNotPaid(dispute, facts), ({ ruling }) => ruling?.payAgentKobo ?? 0);
  return awardedKobo + payAgentKobo > lostKobo ? refuse('moreThanLost', { lostKobo, awardedKobo }) : null;
}

function isSame(a: Required<Asked>, b: Ruling): boolean {
  const fields = ['outcome', 'reason', 'paySellerKobo', 'payAgentKobo', 'chargeAgentKobo'] as const;
  return fields.every((field): boolean => a[field] === b[field]);
}

function takeEffect(dispute: Dispute, ruling: Ruling): Dispute {
  return revised(dispute, {
    status: ruling.outcome,
    alertAt: null,
    ruling: { ...ruling, unapproved: false },
  });
}

/** Answers with the same dispute for a repeat. A ruling that moves money leaves it open until settlement books that. */
export function rule(
  dispute: Dispute,
  asked: Asked,
  facts: Facts,
  { staffId, partyIds, now }: Ruler,
): Dispute {
  const { outcome, reason, paySellerKobo, payAgentKobo } = asked;
  const chargeAgentKobo = asked.chargeAgentKobo ?? (chargesAgent(dispute, facts.bin) ? paySellerKobo : 0);
  const terms = { outcome, reason, paySellerKobo, payAgentKobo, chargeAgentKobo };
  if (dispute.ruling) {
    if (isSame(terms, dispute.ruling)) return dispute;
    throw refuse('decidedOtherwise');
  }
  // Or a late repeat, or the next day's bound, would undo a refusal.
  const wasRefused = (earlier: Ruling): boolean =>
    earlier.staffId === staffId && isSame({ ...terms, reason: earlier.reason }, earlier);
  if (dispute.refused.some(wasRefused)) throw refuse('wasRefused');
  if (outcome === 'rejected' && movesMoney(terms)) throw refuse('rejectedWithMoney').at('outcome');
  const obstacle =
    (paySellerKobo > 0 && sellerObstacle(dispute, facts)?.at('paySellerKobo')) ||
    (payAgentKobo > 0 && agentObstacle(dispute, payAgentKobo, facts)?.at('payAgentKobo')) ||
    (chargeAgentKobo > 0 && !facts.payable.agent && refuse('agentGone').at('chargeAgentKobo'));
  if (obstacle) throw obstacle;

  const ruling = { ...terms, at: now, staffId, partyIds, unapproved: false, chargeOwedKobo: chargeAgentKobo };
  return movesMoney(ruling) ? revised(dispute, { ruling }) : takeEffect(dispute, ruling);
}

function dischargedKobo(sums: Discharged | undefined): number {
  return sums ? sums.repaidKobo + sums.writtenOffKobo : 0;
}

/** Takes in settlement's word on a ruling's money, which may come twice or out of order. Old news changes nothing. */
export function withAward(
  dispute: Dispute,
  { round, status, chargeOwedKobo, discharged }: DataOf<typeof AwardChanged>,
): Dispute {
  const { ruling, refused } = dispute;
  if (!ruling || round !== refused.length) return dispute;
  if (status === 'booked') {
    const more = dischargedKobo(discharged) > dischargedKobo(ruling.discharged) && { discharged };
    const less = chargeOwedKobo < ruling.chargeOwedKobo && { chargeOwedKobo };
    return isOpen(dispute) || more || less ? takeEffect(dispute, { ...ruling, ...more, ...less }) : dispute;
  }
  if (!isOpen(dispute)) return dispute;
  if (status === 'refused') return revised(dispute, { ruling: null, refused: [...refused, ruling] });
  return ruling.unapproved ? dispute : revised(dispute, { ruling: { ...ruling, unapproved: true } });
}
