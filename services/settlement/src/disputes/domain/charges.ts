import type { Sale } from '@tunlo/contracts/cart/sale';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import type { Instant } from '@tunlo/units/time';
import { expectedByAgentKobo } from '../../domain/booking.ts';
import { type Due, isAgents, oldestFirst } from '../../domain/due.ts';
import { disputedUntil, heldKobo } from '../../domain/holds.ts';
import { type Changes, entry } from '../../domain/ledger.ts';
import type { Charge, Party } from '../../domain/party.ts';

/** One that has nothing left is settled as it stands. */
function lessened(due: Due, takenKobo: number, now: Instant): Due {
  const amountKobo = due.amountKobo - takenKobo;
  const left = {
    ...due,
    amountKobo,
    withheldKobo: due.withheldKobo + takenKobo,
    chargedKobo: (due.chargedKobo ?? 0) + takenKobo,
  };
  return amountKobo > 0
    ? left
    : { ...left, status: 'paid', reason: null, reviewAt: null, heldAt: null, paidAt: now };
}

/**
 * Takes an agent's charges out of their dues, each from its own sale's first and then from the oldest. A due that is
 * held or disputed may never be theirs, so it meets nothing. Answers with every due and charge as it then stands.
 * `unreceived` are the charges' sales whose dues are yet to be booked: what those will meet is left for them.
 */
export function meetCharges(
  unpaid: readonly Due[],
  { charges = [], disputed }: Pick<Party, 'charges' | 'disputed'>,
  now: Instant,
  unreceived: readonly Sale[] = [],
): Changes & { charges: Charge[] } {
  const isFree = (due: Due): boolean =>
    isAgents(due) && heldKobo(due) === 0 && !disputedUntil(due, disputed, now);
  const dues = new Map(oldestFirst(unpaid).map((due) => [due.id, due]));
  const entries: LedgerEntry[] = [];

  const expectedKobo = new Map(unreceived.map((sale) => [sale.binId, expectedByAgentKobo(sale)]));

  /** Charges on one sale share what it will bring, the oldest first. */
  function leaveForOwnSale({ binId, owedKobo }: Charge): number {
    const comingKobo = expectedKobo.get(binId) ?? 0;
    const leftKobo = Math.min(owedKobo, comingKobo);
    expectedKobo.set(binId, comingKobo - leftKobo);
    return leftKobo;
  }

  function meet(charge: Charge, from: (due: Due) => boolean, leftKobo = 0): Charge {
    let { owedKobo } = charge;
    for (const due of [...dues.values()].filter((each) => isFree(each) && from(each))) {
      const amountKobo = Math.min(owedKobo - leftKobo, due.amountKobo);
      if (amountKobo === 0) continue;
      owedKobo -= amountKobo;
      const left = lessened(due, amountKobo, now);
      dues.set(due.id, left);
      const posting = {
        kind: 'chargeMet',
        debit: 'owedToAgents',
        credit: 'owedByAgents',
        amountKobo,
      } as const;
      // A charge comes back to a due when its own sale brings less than was left for it.
      const id = `${due.id}:met:${charge.disputeId}:${left.chargedKobo}`;
      entries.push(entry(id, now, { ...due, reference: null }, posting));
    }
    return { ...charge, owedKobo };
  }

  const owed = charges
    .map((charge) => meet(charge, (due) => due.binId === charge.binId))
    .map((charge) => meet(charge, () => true, leaveForOwnSale(charge)));
  return { dues: [...dues.values()], entries, charges: owed };
}
