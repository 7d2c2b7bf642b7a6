import { servedLgas } from '@tunlo/contracts/agent/collects';
import { type AgentSnapshot, type Collects, collects } from '@tunlo/contracts/agent/events';
import type { AgentDetails } from '@tunlo/contracts/agent/form';
import { steadyGaps } from '@tunlo/contracts/agent/views';
import { weekdays } from '@tunlo/contracts/agent/week';
import { instant, sealed, versioned, wholeNumber } from '@tunlo/contracts/event-fields';
import type { Point } from '@tunlo/nigeria/distance';
import { identityMethods } from '@tunlo/nigeria/identity';
import { states } from '@tunlo/nigeria/states';
import { addMs, DAY_MS, type Instant, lagosDay, startOfLagosDay } from '@tunlo/units/time';
import * as z from 'zod';

const dayHours = z.discriminatedUnion('status', [
  z.object({ status: z.enum(['24hours', 'closed']) }),
  z.object({ status: z.literal('custom'), open: z.string(), close: z.string() }),
]);

const premises = z.object({
  state: z.enum(states),
  lga: z.string(),
  streetAddress: z.string(),
  phoneNumber: z.string(),
  email: z.string(),
  workingHours: z.record(z.enum(weekdays), dayHours),
  location: z.object({ lat: z.number(), lng: z.number() }).nullable(),
});
type Premises = z.infer<typeof premises>;

/** Its id is the user's. */
export const agentSchema = premises.extend({
  ...versioned,
  username: z.string(),
  identity: z.object({ method: z.enum(identityMethods), sealedNumber: sealed, maskedNumber: z.string() }),
  /** The version in which the identity was last set. */
  identityVersion: wholeNumber,
  verified: z.boolean(),
  suspension: z.object({ reason: z.string(), at: instant }).nullable(),
  /** The operator who last verified or reinstated them. */
  vouchedById: z.string().optional(),
  /** The state whose prices they keep, until an operator confirms that they have left it. */
  movedFrom: z.enum(states).optional(),
  /** Set while the agent is not buying today. */
  pausedUntil: instant.nullable(),
  collects: collects.optional(),
  steadyGap: z.enum(steadyGaps).nullable(),
  registeredAt: instant,
});
export type Agent = z.infer<typeof agentSchema>;
export type Identity = Agent['identity'];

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

/** On the prices of the state that they are in. */
export function settled({ movedFrom: _, ...agent }: Agent): Agent {
  return agent;
}

export function withCollects({ collects: _, ...agent }: Agent, terms: Collects | null): Agent {
  return terms ? { ...agent, collects: { ...terms, lgas: servedLgas(agent.state, terms.lgas) } } : agent;
}

/** A pin left in the old LGA would send sellers to the wrong place, and so would the LGAs served in an old state. */
export function withDetails(agent: Agent, details: AgentDetails): Agent {
  const moved = details.state !== agent.state || details.lga !== agent.lga;
  const kept = moved ? null : agent.location;
  const movedFrom = agent.movedFrom ?? agent.state;
  return {
    ...settled(details.state === agent.state ? agent : withCollects(agent, null)),
    ...premisesOf(details, details.location === undefined ? kept : details.location),
    ...(movedFrom !== details.state && { movedFrom }),
  };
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
    ...(agent.movedFrom && { movedFrom: agent.movedFrom }),
    verified: agent.verified,
    suspended: agent.suspension !== null,
    vouchedById: agent.vouchedById,
    buying: agent.pausedUntil === null,
    ...(agent.collects && { collects: { ...agent.collects, base: agent.location } }),
  };
}
