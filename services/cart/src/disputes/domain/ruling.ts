import { refuse } from '@tunlo/contracts/cart/dispute-refusals';
import { type Awarded, type DisputeOutcome, movesMoney } from '@tunlo/contracts/cart/disputes';
import type { DataOf } from '@tunlo/contracts/event';
import type { Refusal } from '@tunlo/contracts/refusal';
import type { AwardChanged } from '@tunlo/contracts/settlement/events';
import type { Instant } from '@tunlo/units/time';
import type { SoldBin } from '../../domain/bin.ts';
import { type Dispute, isOpen, type Ruling, revised } from '../../domain/dispute.ts';
import { moneyOf, type Payments, partsOf } from '../../domain/money.ts';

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

/** Why the seller can be awarded nothing, if they cannot. */
export function sellerObstacle({ id, binId, kind }: Dispute, facts: Facts): Refusal | null {
  if (!facts.payable.seller) return refuse('payeeGone');
  if (kind !== 'not_paid') return null;
  if (transferStands(facts)) return refuse('transferStands');
  const madeGood = (other: Dispute): boolean =>
    other.binId === binId &&
    other.id !== id &&
    other.kind === 'not_paid' &&
    Boolean(other.ruling?.paySellerKobo);
  return facts.payments.disputes.some(madeGood) ? refuse('awardedBefore') : null;
}

function agentObstacle({ kind, openedBy }: Dispute, { bin, payments, payable }: Facts): Refusal | null {
  if (!payable.agent) return refuse('payeeGone');
  const { status, withheldKobo } = moneyOf(bin, payments).agent;
  const hasLostSome = withheldKobo > 0 || status === 'cancelled' || status === 'part_paid';
  return kind === 'not_paid' && openedBy === 'agent' && !hasLostSome ? refuse('duesStand') : null;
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
    (payAgentKobo > 0 && agentObstacle(dispute, facts)?.at('payAgentKobo'));
  if (obstacle) throw obstacle;

  const ruling = { ...terms, at: now, staffId, partyIds, unapproved: false, chargeOwedKobo: chargeAgentKobo };
  return movesMoney(ruling) ? revised(dispute, { ruling }) : takeEffect(dispute, ruling);
}

/** Takes in settlement's word on a ruling's money, which may come twice or out of order. Old news changes nothing. */
export function withAward(
  dispute: Dispute,
  { round, status, chargeOwedKobo }: DataOf<typeof AwardChanged>,
): Dispute {
  const { ruling, refused } = dispute;
  if (!ruling || round !== refused.length) return dispute;
  if (status === 'booked') {
    const isNews = isOpen(dispute) || chargeOwedKobo < ruling.chargeOwedKobo;
    return isNews ? takeEffect(dispute, { ...ruling, chargeOwedKobo }) : dispute;
  }
  if (!isOpen(dispute)) return dispute;
  if (status === 'refused') return revised(dispute, { ruling: null, refused: [...refused, ruling] });
  return ruling.unapproved ? dispute : revised(dispute, { ruling: { ...ruling, unapproved: true } });
}
