import {
  type Author,
  awardApprovalId,
  type DecisionView,
  type DisputeView,
  paidOutKobo,
} from '@tunlo/contracts/cart/disputes';
import { awarded, type DisputeSnapshot } from '@tunlo/contracts/cart/events';
import type { SaleMoney } from '@tunlo/contracts/cart/money';
import type { Instant } from '@tunlo/units/time';
import { type Dispute, finalRulingOf, isOpen, type Ruling, summaryOf } from '../../domain/dispute.ts';
import { noteObstacle } from './notes.ts';

/** `money` is the sale's, as this reader may see it. */
export type Reading = { reader: Author; mayDecide: boolean; money: SaleMoney; now: Instant };

function decisionView({ id, binId, refused }: Dispute, ruling: Ruling): DecisionView {
  const { outcome, reason, at, staffId, unapproved } = ruling;
  const approval = {
    id: awardApprovalId(id, refused.length),
    action: 'award',
    askedById: staffId,
    askedAt: at,
    amountKobo: paidOutKobo(ruling),
    subject: { kind: 'bin', id: binId },
    status: 'waiting',
  } as const;
  return { outcome, reason, at, waitsFor: unapproved ? approval : null };
}

export function viewOf(dispute: Dispute, { reader, mayDecide, money, now }: Reading): DisputeView {
  const { id, notes, holdsUntil } = dispute;
  const isStaff = reader === 'staff';
  const ruling = isStaff ? dispute.ruling : finalRulingOf(dispute);
  const refused = isStaff && !ruling && dispute.refused.at(-1);
  const isHolding = isOpen(dispute) && holdsUntil !== null && holdsUntil > now;
  return {
    ...summaryOf(dispute),
    reader,
    notes,
    holdsUntil: isHolding && reader !== 'seller' ? holdsUntil : null,
    decision: ruling && decisionView(dispute, ruling),
    awards: money.awards?.filter(({ disputeId }) => disputeId === id) ?? [],
    charge: money.charges?.find(({ disputeId }) => disputeId === id) ?? null,
    refused: refused ? awarded.parse(refused) : null,
    actions: [
      ...(noteObstacle(dispute, reader, false) ? [] : (['write'] as const)),
      ...(noteObstacle(dispute, reader, true) ? [] : (['addPhoto'] as const)),
      ...(mayDecide && !dispute.ruling ? (['decide'] as const) : []),
    ],
  };
}

export function snapshotOf(dispute: Dispute): DisputeSnapshot {
  const { id, version, kind, openedBy, status, sellerId, holdsUntil, ruling, refused } = dispute;
  const decision = ruling && {
    ...awarded.parse(ruling),
    at: ruling.at,
    staffId: ruling.staffId,
    partyIds: ruling.partyIds,
  };
  return { id, version, kind, openedBy, status, sellerId, holdsUntil, round: refused.length, decision };
}
