import { type Side, sides } from '@tunlo/contracts/cart/disputes';
import type { ChargeStanding } from '@tunlo/contracts/cart/money';
import type { FrozenSale } from '@tunlo/contracts/cart/views';
import { awardDueId } from '@tunlo/contracts/settlement/due-facts';
import { sumOf } from '@tunlo/units/money';
import { type Dispute, finalRulingOf } from './dispute.ts';

export type Award = {
  dueId: string;
  disputeId: string;
  forNonPayment: boolean;
  to: Side;
  awardedKobo: number;
};

/** Those that have taken effect. */
export function awardsOf(dispute: Dispute): Award[] {
  const { paySellerKobo = 0, payAgentKobo = 0 } = finalRulingOf(dispute) ?? {};
  const forNonPayment = dispute.kind === 'not_paid';
  return sides.flatMap((to: Side) => {
    const awardedKobo = to === 'seller' ? paySellerKobo : payAgentKobo;
    return awardedKobo > 0
      ? { dueId: awardDueId(dispute.id, to), disputeId: dispute.id, forNonPayment, to, awardedKobo }
      : [];
  });
}

export function chargesOf(dispute: Dispute): ChargeStanding[] {
  const {
    chargeAgentKobo: chargedKobo = 0,
    chargeOwedKobo: owedKobo = 0,
    discharged,
  } = finalRulingOf(dispute) ?? {};
  return chargedKobo > 0 ? [{ disputeId: dispute.id, chargedKobo, owedKobo, ...discharged }] : [];
}

/** What the ledger should hold for one sale's disputes. A ruling that settlement never answered is among it. */
export function disputedSums(disputes: readonly Dispute[]): FrozenSale['disputed'] {
  if (disputes.length === 0) return undefined;
  const rulings = disputes.flatMap(({ ruling }: Dispute) => (ruling && !ruling.unapproved ? ruling : []));
  return {
    awardedKobo: sumOf(rulings, ({ paySellerKobo, payAgentKobo }) => paySellerKobo + payAgentKobo),
    chargedKobo: sumOf(rulings, ({ chargeAgentKobo }) => chargeAgentKobo),
    repaidKobo: sumOf(rulings, ({ discharged }) => discharged?.repaidKobo ?? 0),
    writtenOffKobo: sumOf(rulings, ({ discharged }) => discharged?.writtenOffKobo ?? 0),
  };
}
