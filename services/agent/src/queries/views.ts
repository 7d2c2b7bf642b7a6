import type { AgentCard, ManagedAgent, OwnAgent, Stock, StockLine } from '@tunlo/contracts/agent/views';
import { sumOf } from '@tunlo/units/money';
import type { Instant } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { type Agent, takesBins } from '../domain/agent.ts';
import { isOpen } from '../domain/hours.ts';
import { ratingOf, type Tally, trackRecordOf } from '../domain/track-record.ts';
import { findTwins } from './twins.ts';

/** Reads what some agents' views need, in one go, and gives the function that makes each. */
export type Viewer<View> = (context: Context, agents: readonly Agent[]) => Promise<(agent: Agent) => View>;

const idsOf = (agents: readonly Agent[]): string[] => agents.map(({ id }) => id);

export function isOpenNow(agent: Agent, now: Instant): boolean {
  return takesBins(agent) && isOpen(agent.workingHours, now);
}

function cardOf(agent: Agent, tally: Tally, now: Instant): AgentCard {
  const { id, username, state, lga, streetAddress, phoneNumber, location, workingHours, verified } = agent;
  return {
    id,
    username,
    state,
    lga,
    streetAddress,
    phoneNumber,
    location,
    workingHours,
    verified,
    openNow: isOpenNow(agent, now),
    takingBins: takesBins(agent),
    rating: ratingOf(tally),
    trackRecord: trackRecordOf(tally),
    ...(agent.collects && { collects: agent.collects }),
  };
}

function ownOf(agent: Agent, tally: Tally, now: Instant): OwnAgent {
  return {
    ...cardOf(agent, tally, now),
    version: agent.version,
    ...(agent.movedFrom && { movedFrom: agent.movedFrom }),
    email: agent.email,
    verificationMethod: agent.identity.method,
    maskedVerificationNumber: agent.identity.maskedNumber,
    buying: agent.pausedUntil === null,
    suspension: agent.suspension,
    registeredAt: agent.registeredAt,
  };
}

function withTallies<View>(viewOf: (agent: Agent, tally: Tally, now: Instant) => View): Viewer<View> {
  return async ({ tallies, clock }: Context, agents: readonly Agent[]): Promise<(agent: Agent) => View> => {
    const tallyOf = await tallies.of(idsOf(agents));
    return (agent: Agent): View => viewOf(agent, tallyOf(agent.id), clock.now());
  };
}

export const asCard = withTallies(cardOf);

export const asOwn = withTallies(ownOf);

export function stockFrom(materials: StockLine[]): Stock {
  return {
    materials,
    inStoreGrams: sumOf(materials, (line) => line.inStoreGrams),
    deliveredGrams: sumOf(materials, (line) => line.deliveredGrams),
    worthKobo: sumOf(materials, (line) => line.worthKobo),
  };
}

export async function asManaged(
  context: Context,
  agents: readonly Agent[],
): Promise<(agent: Agent) => ManagedAgent> {
  const ids = idsOf(agents);
  const [tallyOf, stockOf, users, twins] = await Promise.all([
    context.tallies.of(ids),
    context.purchases.stockOf(ids),
    context.users.byId(ids),
    findTwins(context, ids),
  ]);
  return (agent: Agent): ManagedAgent => {
    const tally = tallyOf(agent.id);
    const { boughtGrams, receivedGrams, recentLoads } = tally;
    return {
      ...ownOf(agent, tally, context.clock.now()),
      name: users.get(agent.id)?.name ?? agent.username,
      stock: stockFrom(stockOf(agent.id)),
      weightCheck: { boughtGrams, receivedGrams, recentLoads, steadyGap: agent.steadyGap },
      twins: twins
        .of(agent.id)
        .map(({ id, username, suspension }) => ({ id, username, suspended: suspension !== null })),
    };
  };
}
