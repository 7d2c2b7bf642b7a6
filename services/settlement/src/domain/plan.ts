import { sumOf } from '@tunlo/units/money';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import { addMs, DAY_MS, type Instant } from '@tunlo/units/time';
import { type Due, oldestFirst, predates, unapprovedKobo } from './due.ts';
import { disputedUntil, shortKobo, splitAtHold } from './holds.ts';
import type { Party } from './party.ts';

/** Something that keeps even a ready due from being sent. */
export type Gate = 'paused' | 'nextBatch';

export type Circumstances = {
  /** Deleted accounts included: a sale keeps the account that was chosen for it. */
  accountIds: ReadonlySet<string>;
  preferredAccountId: string | null;
  /** When an SMS code let in whoever made that account the preferred one, if one did. */
  preferredByCodeAt?: Instant;
  roomKoboByAgent: ReadonlyMap<string, number>;
  /** When the first of an agent's reservations lapses, and gives room back with no event to say so. */
  reservedUntilByAgent?: ReadonlyMap<string, Instant>;
  disputed?: Party['disputed'];
  minimumKobo: number;
  gate: Gate | null;
  now: Instant;
};

export type Plan = {
  /** Each becomes one payout. Its dues are oldest first. */
  ready: { accountId: string; dues: Due[] }[];
  /** The rest, each with its reason. */
  staying: Due[];
};

export function isHeldTooLong(due: Due, now: Instant): boolean {
  return due.heldAt !== null && addMs(due.heldAt, DAY_MS) <= now;
}

function held(due: Due, why: 'accountByCode' | 'shortLoad' | 'unapproved' | 'overLimit', now: Instant): Due {
  const heldAt = due.heldAt ?? now;
  const reviewAt = isHeldTooLong(due, now) ? null : addMs(heldAt, DAY_MS);
  return { ...due, status: 'held', reason: phrase(`settlement.why.${why}`), heldAt, reviewAt };
}

function overLimit(due: Due, { reservedUntilByAgent, now }: Circumstances): Due {
  const hold = held(due, 'overLimit', now);
  const lapsesAt = reservedUntilByAgent?.get(due.agentId);
  return lapsesAt ? { ...hold, reviewAt: lapsesAt } : hold;
}

function waiting(due: Due, reason: Phrase, reviewAt: Instant | null = null): Due {
  return { ...due, status: 'waiting', reason, heldAt: null, reviewAt };
}

function accountFor(due: Due, { accountIds, preferredAccountId }: Circumstances): string | null {
  if (due.accountId === null) return preferredAccountId;
  return accountIds.has(due.accountId) ? due.accountId : null;
}

/** Choosing the preferred account redirects the dues that follow it, so those from before the code are held alike. */
function redirectedByCode(due: Due, { preferredAccountId, preferredByCodeAt }: Circumstances): Due {
  const isRedirected = due.accountId === null && predates(due, preferredByCodeAt);
  return isRedirected ? { ...due, accountId: preferredAccountId, accountByCode: true } : due;
}

/** Takes each due's risk out of its agent's room, and holds the one that does not fit. */
function admit(
  dues: Due[],
  room: Map<string, number>,
  given: Circumstances,
): { fitting: Due[]; holds: Due[] } {
  const { disputed, now } = given;
  const fitting: Due[] = [];
  const holds: Due[] = [];
  for (const due of dues) {
    const roomKobo = room.get(due.agentId) ?? 0;
    const riskKobo = Math.min(due.atRiskKobo, due.amountKobo);
    const until = disputedUntil(due, disputed, now);
    if (due.accountByCode) holds.push(held(due, 'accountByCode', now));
    else if (shortKobo(due) > 0) holds.push(held(due, 'shortLoad', now));
    else if (unapprovedKobo(due) > 0) holds.push(held(due, 'unapproved', now));
    else if (until) holds.push(waiting(due, phrase('settlement.why.disputed', { until }), until));
    else if (riskKobo > roomKobo && !due.released) holds.push(overLimit(due, given));
    else {
      room.set(due.agentId, Math.max(0, roomKobo - riskKobo));
      fitting.push(due);
    }
  }
  return { fitting, holds };
}

/** Why dues that nothing holds still cannot go together, if they cannot. */
function obstacle(dues: Due[], accountId: string | null, given: Circumstances): Phrase | null {
  const { minimumKobo, gate, preferredAccountId } = given;
  if (accountId === null)
    return phrase(`settlement.why.${preferredAccountId ? 'chooseAccount' : 'noAccount'}`);
  if (sumOf(dues, (due) => due.amountKobo) < minimumKobo) {
    return phrase('settlement.why.belowMinimum', { minimumKobo });
  }
  return gate && phrase(`settlement.why.${gate}`);
}

/** Decides what becomes of one payee's waiting and held dues. One that is held in part is split. */
export function planPayouts(dues: readonly Due[], given: Circumstances): Plan {
  const byAccount = new Map<string | null, Due[]>();
  for (const due of oldestFirst(dues.flatMap((each) => splitAtHold(redirectedByCode(each, given))))) {
    const accountId = accountFor(due, given);
    byAccount.set(accountId, [...(byAccount.get(accountId) ?? []), due]);
  }

  const plan: Plan = { ready: [], staying: [] };
  let room = new Map(given.roomKoboByAgent);
  for (const [accountId, group] of byAccount) {
    const roomAfter = new Map(room);
    const { fitting, holds } = admit(group, roomAfter, given);
    const reason = obstacle(fitting, accountId, given);
    plan.staying.push(...holds);
    if (reason) {
      // A pause ends with no event of the payee's, so these are looked at as soon as it does.
      const reviewAt = given.gate === 'paused' ? given.now : null;
      plan.staying.push(...fitting.map((due) => waiting(due, reason, reviewAt)));
    } else if (accountId !== null && fitting.length > 0) {
      plan.ready.push({ accountId, dues: fitting });
      room = roomAfter;
    }
  }
  return plan;
}
