import { refuse } from '@tunlo/contracts/cart/dispute-refusals';
import { DISPUTE_WINDOW_DAYS, type DisputeKind, type Side } from '@tunlo/contracts/cart/disputes';
import type { Refusal } from '@tunlo/contracts/refusal';
import { addMs, DAY_MS, type Instant } from '@tunlo/units/time';
import { agentIdOf, type Bin, type SoldBin, sellerIdOf } from '../../domain/bin.ts';
import { type Dispute, isOpen } from '../../domain/dispute.ts';

const LONGEST_HOLD_MS = 7 * DAY_MS;
const ALERT_AFTER_MS = 2 * DAY_MS;
/** For each side of one sale. */
export const MOST_DISPUTES = 3;

export const CASH_CAME = 'cart.timeline.cashCame';

/** `text` is empty from someone who could only press a key. */
export type Complaint = { side: Side; kind: DisputeKind; text: string; commandId?: string };

export function sideOf(bin: Bin, userId: string): Side | null {
  if (userId === sellerIdOf(bin)) return 'seller';
  return userId === agentIdOf(bin) ? 'agent' : null;
}

const openedBy = (side: Side, disputes: readonly Dispute[]): Dispute[] =>
  disputes.filter((dispute: Dispute): boolean => dispute.openedBy === side);

/** A void ends a sale in place of its receipt, so an agent's days run from either. */
function windowStart(bin: SoldBin, side: Side): Instant | null {
  if (side === 'seller') return bin.sale.soldAt;
  if (bin.status === 'voided') return bin.voiding.at;
  return bin.status === 'received' ? bin.receipt.at : null;
}

/** Why this side cannot open a dispute now, if they cannot. `earlier` are the sale's. */
export function obstacleTo(
  bin: SoldBin,
  side: Side,
  earlier: readonly Dispute[],
  now: Instant,
): Refusal | null {
  const own = openedBy(side, earlier);
  const start = windowStart(bin, side);
  if (own.some(isOpen)) return refuse('alreadyOpen');
  if (!start) return refuse('notReceived');
  if (now > addMs(start, DISPUTE_WINDOW_DAYS * DAY_MS))
    return refuse('tooLate', { days: DISPUTE_WINDOW_DAYS });
  return own.length >= MOST_DISPUTES ? refuse('tooMany') : null;
}

/** The dispute that this command opened, or the open one that has its words. */
export function repeatOf(
  { side, kind, text, commandId }: Complaint,
  earlier: readonly Dispute[],
): Dispute | undefined {
  return openedBy(side, earlier).find(
    (dispute: Dispute) =>
      (commandId !== undefined && dispute.commandId === commandId) ||
      (isOpen(dispute) && dispute.kind === kind && (!text || dispute.notes[0]?.text === text)),
  );
}

export function open(
  id: string,
  bin: SoldBin,
  { side, kind, text, commandId }: Complaint,
  earlier: readonly Dispute[],
  now: Instant,
): Dispute {
  const obstacle = obstacleTo(bin, side, earlier, now);
  if (obstacle) throw obstacle;
  const { binId, number: saleNumber, totalKobo, agentId } = bin.sale;
  // The days run from the seller's first dispute, so that another cannot draw the wait out.
  const [firstAt = now] = openedBy('seller', earlier)
    .map(({ openedAt }: Dispute): Instant => openedAt)
    .sort();
  return {
    ...{ id, version: 1, binId, saleNumber, totalKobo, sellerId: sellerIdOf(bin), agentId },
    ...{ kind, openedBy: side, openedAt: now, status: 'open', ruling: null, refused: [] },
    ...(commandId && { commandId }),
    holdsUntil: side === 'seller' ? addMs(firstAt, LONGEST_HOLD_MS) : null,
    alertAt: addMs(now, ALERT_AFTER_MS),
    notes: text ? [{ id: 'complaint', by: side, at: now, text, hasPhoto: false }] : [],
  };
}

/** A walk-in who claims a sale days later is not asked. */
export function asksCash(bin: SoldBin, earlier: readonly Dispute[], now: Instant): boolean {
  const isAnswered =
    bin.timeline.some(({ what }) => what.code === CASH_CAME) || openedBy('seller', earlier).length > 0;
  const isCashSale =
    bin.sale.payment.method === 'cash' && bin.seller.kind === 'user' && bin.status !== 'voided';
  return isCashSale && !isAnswered && obstacleTo(bin, 'seller', earlier, now) === null;
}
