import { dueId } from '@tunlo/contracts/cart/sale';
import { awardDueId } from '@tunlo/contracts/settlement/due-facts';
import type { Instant } from '@tunlo/units/time';
import { type Due, isAgents, isIdle, oldestFirst, reconsidered, unapprovedKobo } from './due.ts';
import type { Party } from './party.ts';
import { dueKey } from './reference.ts';

/** Some of a due. */
export type Share = { due: Due; amountKobo: number };

/** What an act lets out of a due. `unexposedKobo` of it leaves the agent's exposure on the doer's word alone. */
export type Freed = Share & { unexposedKobo: number };

export function shortKobo(due: Due): number {
  return due.shortLoad && !due.released ? Math.min(due.shortKobo ?? due.amountKobo, due.amountKobo) : 0;
}

export const heldKobo = (due: Due): number => Math.min(shortKobo(due) + unapprovedKobo(due), due.amountKobo);

/** Until when a seller's dispute keeps this due waiting, if one does. It touches no other sale, and no seller's money. */
export function disputedUntil(due: Due, holds: Party['disputed'] = [], now: Instant): Instant | undefined {
  return holds.find(({ binId, until }) => isAgents(due) && binId === due.binId && until > now)?.until;
}

/** How much of a due neither a hold nor its agent's limit keeps in. Whoever raises this has let money out. */
export function freeKobo(due: Due): number {
  if (due.status === 'cancelled' || (due.accountByCode && isIdle(due))) return 0;
  const limitedKobo = isIdle(due) && due.released ? 0 : due.atRiskKobo;
  const stoppedKobo = due.status === 'paid' ? 0 : shortKobo(due);
  return Math.max(0, due.amountKobo - Math.max(limitedKobo, stoppedKobo) - unapprovedKobo(due));
}

/** The agent's money goes before a seller's, and what can still be stopped before what cannot. */
function rankOf(due: Due): number {
  if (due.kind === 'sale') return isIdle(due) ? 2 : 3;
  if (isIdle(due)) return 0;
  return due.status === 'paying' ? 1 : 3;
}

/** Spreads a sum to be held over these shares, and answers with what falls on each due, by its id. */
export function spreadHold(shares: readonly Share[], totalKobo: number): Map<string, number> {
  const room = new Map(shares.map(({ due, amountKobo }) => [due.id, amountKobo]));
  // What is held already stays so, or each correction would split another due.
  const inTurn = oldestFirst(shares.map(({ due }) => due)).toSorted(
    (a, b) => rankOf(a) - rankOf(b) || Math.sign(shortKobo(b)) - Math.sign(shortKobo(a)),
  );
  let leftKobo = totalKobo;
  return new Map(
    inTurn.map(({ id }) => {
      const takenKobo = Math.min(leftKobo, room.get(id) ?? 0);
      leftKobo -= takenKobo;
      return [id, takenKobo];
    }),
  );
}

/** Of what an act has freed, keeps `excessKobo` back for an approval. */
export function awaitApproval(freed: readonly Freed[], excessKobo: number, approvalId: string): Due[] {
  const spread = spreadHold(freed, excessKobo);
  const holdOf = (amountKobo: number): Due['unapproved'] =>
    amountKobo > 0 ? [{ approvalId, amountKobo }] : [];
  return freed.map(({ due, unexposedKobo }): Due => {
    const waitsKobo = spread.get(due.id) ?? 0;
    return {
      ...due,
      unapproved: [...due.unapproved, ...holdOf(waitsKobo)],
      doubted: [...due.doubted, ...holdOf(Math.min(waitsKobo, unexposedKobo))],
    };
  });
}

/** How much of a due waits for each approval. A doubt is part of its hold, and outlasts it. */
export function awaitedKobo({ status, unapproved, doubted }: Due): Map<string, number> {
  const holds = status === 'cancelled' ? [] : unapproved;
  const waits = new Map<string, number>();
  for (const { approvalId, amountKobo } of holds)
    waits.set(approvalId, (waits.get(approvalId) ?? 0) + amountKobo);
  for (const { approvalId, amountKobo } of doubted)
    if (!waits.has(approvalId)) waits.set(approvalId, amountKobo);
  return waits;
}

export function approved(due: Due, approvalId: string, now: Instant): Due {
  const others = (holds: Due['unapproved']): Due['unapproved'] =>
    holds.filter((hold) => hold.approvalId !== approvalId);
  return reconsidered({ ...due, unapproved: others(due.unapproved), doubted: others(due.doubted) }, now);
}

/**
 * A due that is held in part becomes two: what can go, and what is held. The second is named by where it starts in
 * the sum agreed, so books restored from a backup arrive at the same id, and the same references.
 */
export function splitAtHold(due: Due): Due[] {
  const restKobo = heldKobo(due);
  const amountKobo = due.amountKobo - restKobo;
  if (restKobo === 0 || amountKobo === 0) return [due];
  const fromKobo = (due.fromKobo ?? 0) + due.withheldKobo + amountKobo;
  const wholeId = due.disputeId
    ? awardDueId(due.disputeId, isAgents(due) ? 'agent' : 'seller')
    : dueId(due.binId, due.kind);
  const id = `${wholeId}:${fromKobo}`;
  const atRiskKobo = Math.min(amountKobo, Math.max(0, due.atRiskKobo - shortKobo(due)));
  const {
    withheldBecause: _withheldBecause,
    reversals: _reversals,
    chargedKobo: _chargedKobo,
    ...shared
  } = due;
  const fresh = { version: 0, withheldKobo: 0, reference: null, sentToId: null, attempts: 0, failures: 0 };
  const rest = {
    id,
    key: dueKey(id),
    fromKobo,
    amountKobo: restKobo,
    atRiskKobo: due.atRiskKobo - atRiskKobo,
  };
  return [
    {
      ...due,
      amountKobo,
      atRiskKobo,
      shortLoad: false,
      shortKobo: null,
      unapproved: [],
      doubted: [],
      restId: id,
    },
    { ...shared, ...fresh, ...rest },
  ];
}
