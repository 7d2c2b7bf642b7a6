import type { AgentSnapshot } from '@tunlo/contracts/agent/events';
import type { AgentDetails } from '@tunlo/contracts/agent/form';
import type { SteadyGap } from '@tunlo/contracts/agent/views';
import type { WorkingHours } from '@tunlo/contracts/agent/week';
import type { Point } from '@tunlo/nigeria/distance';
import type { IdentityMethod } from '@tunlo/nigeria/identity';
import type { State } from '@tunlo/nigeria/states';
import { addMs, DAY_MS, type Instant, lagosDay, startOfLagosDay } from '@tunlo/units/time';

export type Identity = { method: IdentityMethod; sealedNumber: string; maskedNumber: string };

type Premises = {
  state: State;
  lga: string;
  streetAddress: string;
  phoneNumber: string;
  email: string;
  workingHours: WorkingHours;
  location: Point | null;
};

export type Agent = Premises & {
  /** The user's id. */
  id: string;
  version: number;
  username: string;
  identity: Identity;
  /** The version in which the identity was last set. */
  identityVersion: number;
  verified: boolean;
  suspension: { reason: string; at: Instant } | null;
  /** Set while the agent is not buying today. */
  pausedUntil: Instant | null;
  steadyGap: SteadyGap | null;
  registeredAt: Instant;
};

function premisesOf(details: AgentDetails, location: Point | null): Premises {
  const { state, lga, streetAddress, phoneNumber, email, workingHours } = details;
  return { state, lga, streetAddress, phoneNumber, email, workingHours, location };
}

export function newAgent(
  user: { id: string; username: string },
  details: AgentDetails,
  identity: Identity,
  now: Instant,
): Agent {
  return {
    ...premisesOf(details, details.location ?? null),
    id: user.id,
    version: 1,
    username: user.username,
    identity,
    identityVersion: 1,
    verified: false,
    suspension: null,
    pausedUntil: null,
    steadyGap: null,
    registeredAt: now,
  };
}

/** A pin left in the old LGA would send sellers to the wrong place. */
export function withDetails(agent: Agent, details: AgentDetails): Agent {
  const moved = details.state !== agent.state || details.lga !== agent.lga;
  const kept = moved ? null : agent.location;
  return { ...agent, ...premisesOf(details, details.location === undefined ? kept : details.location) };
}

/** The operator verified a person by their number, so another number starts again. */
export function withIdentity(agent: Agent, identity: Identity): Agent {
  return { ...agent, identity, identityVersion: agent.version + 1, verified: false };
}

export function withBuying(agent: Agent, buying: boolean, now: Instant): Agent {
  return { ...agent, pausedUntil: buying ? null : startOfLagosDay(lagosDay(addMs(now, DAY_MS))) };
}

export function takesBins(agent: Agent): boolean {
  return agent.suspension === null && agent.pausedUntil === null;
}

export function snapshotOf(agent: Agent): AgentSnapshot {
  return {
    id: agent.id,
    version: agent.version,
    username: agent.username,
    phone: agent.phoneNumber,
    place: { state: agent.state, lga: agent.lga },
    verified: agent.verified,
    suspended: agent.suspension !== null,
    buying: agent.pausedUntil === null,
  };
}
