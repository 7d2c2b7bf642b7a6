import { sumOf } from '@tunlo/units/money';
import { addMs, type Instant, MINUTE_MS } from '@tunlo/units/time';
import type { Due } from './due.ts';
import { type DefaultLimits, type Party, roomKobo } from './party.ts';

/** A reservation lapses, since whoever made it may die before the sale. */
const RESERVED_FOR_MS = 2 * MINUTE_MS;

export function withoutReservation(agent: Party, binId: string | null, now: Instant): Party {
  if (!agent.reserved) return agent;
  return { ...agent, reserved: agent.reserved.filter((each) => each.binId !== binId && each.until > now) };
}

export function withReservation(agent: Party, binId: string, amountKobo: number, now: Instant): Party {
  const { reserved = [] } = withoutReservation(agent, binId, now);
  return { ...agent, reserved: [...reserved, { binId, amountKobo, until: addMs(now, RESERVED_FOR_MS) }] };
}

/**
 * The room that a walk-in's transfer can count on: what is left once the agent's reservations are met, and
 * the dues that are `queued` to be sent by themselves.
 */
export function sureRoomKobo(agent: Party, queued: readonly Due[], defaults: DefaultLimits): number {
  const reservedKobo = sumOf(agent.reserved ?? [], ({ amountKobo }) => amountKobo);
  const queuedKobo = sumOf(queued, (due) => Math.min(due.atRiskKobo, due.amountKobo));
  return Math.max(0, roomKobo(agent, defaults) - reservedKobo - queuedKobo);
}
