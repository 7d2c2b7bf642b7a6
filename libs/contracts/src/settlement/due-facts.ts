import { type Phrase, phrase } from '@tunlo/units/phrase';
import type { Side } from '../cart/disputes.ts';
import type { DueSnapshot } from './events.ts';

/** The account to which a due went, or else the one to which it will go, where that is known. */
export function destinationOf({ status, sentToId, accountId }: DueSnapshot): string | null {
  return (['paying', 'paid', 'failed'].includes(status) ? sentToId : accountId) ?? null;
}

export const awardDueId = (disputeId: string, to: Side): string => `${disputeId}:${to}`;

export function withholdingOf(withheldKobo: number, reason?: string, chargedKobo = 0): Phrase | null {
  if (withheldKobo === 0) return null;
  if (chargedKobo === withheldKobo) return phrase('settlement.why.charged', { withheldKobo });
  return reason
    ? phrase('settlement.why.partWithheldBecause', { withheldKobo, reason })
    : phrase('settlement.why.partWithheld', { withheldKobo });
}

/** These dues, followed by every part that has been split off them. */
export async function withParts<Due extends Pick<DueSnapshot, 'restId'>>(
  ids: readonly string[],
  byIds: (ids: readonly string[]) => Promise<Due[]>,
): Promise<Due[]> {
  if (ids.length === 0) return [];
  const dues = await byIds(ids);
  const restIds = dues.flatMap(({ restId }: Due) => restId ?? []);
  return [...dues, ...(await withParts(restIds, byIds))];
}

export const WALK_IN_PAYEE_PREFIX = 'walk-in-';

/** A walk-in is paid under an id for their phone, which is no user's. */
export function isWalkInPayee(payeeId: string): boolean {
  return payeeId.startsWith(WALK_IN_PAYEE_PREFIX);
}
