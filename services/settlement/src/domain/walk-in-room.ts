import { sumOf } from '@tunlo/units/money';
import { addMs, type Instant, MINUTE_MS } from '@tunlo/units/time';
import type { Due } from './due.ts';
import { type DefaultLimits, type Party, roomKobo } from './party.ts';

/** A reservation lapses, since whoever made it may die before the sale. */
const RESERVED_FOR_MS = 2 * MINUTE_MS;

type Room = { kobo: number; until: Instant | undefined };

export function withoutReservation(agent: Party, binId: string | null, now: Instant): Party {
  if (!agent.reserved) return agent;
  return { ...agent, reserved: agent.reserved.filter((each) => each.binId !== binId && each.until > now) };
}

export function withReservation(agent: Party, binId: string, amountKobo: number, now: Instant): Party {
  const { reserved = [] } = withoutReservation(agent, binId, now);
  return { ...agent, reserved: [...reserved, { binId, amountKobo, until: addMs(now, RESERVED_FOR_MS) }] };
}

/** The agent's room, less what is reserved. It may grow by itself `until` the first reservation lapses. */
export function unreservedRoom(agent: Party, defaults: DefaultLimits, now: Instant): Room {
  const { reserved = [] } = withoutReservation(agent, null, now);
  return {
    kobo: Math.max(0, roomKobo(agent, defaults) - sumOf(reserved, ({ amountKobo }) => amountKobo)),
    until: reserved.map(({ until }) => until).sort()[0],
  };
}

/**
 * The room that a walk-in's transfer can count on: what is left once the agent's reservations are met, and
 * the dues that are `queued` to be sent by themselves.
 */
export function sureRoomKobo(
  agent: Party,
  queued: readonly Due[],
  defaults: DefaultLimits,
  now: Instant,
): number {
  const queuedKobo = sumOf(queued, (due) => Math.min(due.atRiskKobo, due.amountKobo));
  return Math.max(0, unreservedRoom(agent, defaults, now).kobo - queuedKobo);
}
