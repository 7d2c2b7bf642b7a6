import { type Phrase, phrase } from '@tunlo/units/phrase';
import type { DueSnapshot } from './events.ts';

/** The account to which a due went, or else the one to which it will go, where that is known. */
export function destinationOf({ status, sentToId, accountId }: DueSnapshot): string | null {
  return (['paying', 'paid', 'failed'].includes(status) ? sentToId : accountId) ?? null;
}

export function withholdingOf(withheldKobo: number, reason?: string): Phrase | null {
  if (withheldKobo === 0) return null;
  return reason
    ? phrase('settlement.why.partWithheldBecause', { withheldKobo, reason })
    : phrase('settlement.why.partWithheld', { withheldKobo });
}
