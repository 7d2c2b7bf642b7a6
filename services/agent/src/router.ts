import type { AgentApi } from '@tunlo/contracts/agent/api';
import { depotCard } from '@tunlo/contracts/agent/depots';
import type { OwnAgent } from '@tunlo/contracts/agent/views';
import type { Handlers } from '@tunlo/service-kit/http/router';
import { addDepot, editDepot, openFirstDepot, setDepotClerk, setDepotClosed } from './commands/depots.ts';
import { edit, setBuying, setCollects } from './commands/edit.ts';
import { confirmMove, reinstate, revealIdentity, suspend, verify } from './commands/oversee.ts';
import { rate } from './commands/rate.ts';
import { enrol, register } from './commands/register.ts';
import type { Context } from './context.ts';
import type { Agent } from './domain/agent.ts';
import { depotsFor, whereToDeliver } from './queries/depots.ts';
import { dialledAgents, directory } from './queries/directory.ts';
import { findAgent, ownAgent } from './queries/find-agent.ts';
import { listAgents } from './queries/list-agents.ts';
import { countTwinsToReview } from './queries/twins.ts';
import { asCard, asManaged, asOwn, stockFrom, type Viewer } from './queries/views.ts';

export function createHandlers(context: Context): Handlers<AgentApi> {
  const { agents, purchases } = context;

  async function show<View>(viewer: Viewer<View>, found: Agent | Promise<Agent>): Promise<View> {
    const agent = await found;
    return (await viewer(context, [agent]))(agent);
  }

  async function mine(userId: string): Promise<OwnAgent | null> {
    const agent = await agents.get(userId);
    return agent && show(asOwn, agent);
  }

  return {
    register: (details, { caller }) => show(asOwn, register(context, caller, details)),
    update: (details, { caller }) => show(asOwn, edit(context, caller.userId, details)),
    setBuying: ({ buying }, { caller }) => show(asOwn, setBuying(context, caller.userId, buying)),
    setCollects: ({ collects }, { caller }) => show(asOwn, setCollects(context, caller.userId, collects)),
    mine: (_, { caller }) => mine(caller.userId),
    async myStock(_, { caller }) {
      const { id } = await ownAgent(context, caller.userId);
      return stockFrom((await purchases.stockOf([id]))(id));
    },
    myData: async (_, { caller }) => ({
      agent: await mine(caller.userId),
      ratingsGiven: await purchases.ratingsBy(caller.userId),
    }),

    get: ({ agentId }) => show(asCard, findAgent(context, agentId)),
    async getMany({ agentIds }) {
      const found = await agents.getMany(agentIds);
      return found.map(await asCard(context, found));
    },
    directory: (search, { caller }) => directory(context, caller.userId, search),
    ussdAgents: (search) => dialledAgents(context, search),
    rate: (rating, { caller }) => rate(context, caller.userId, rating),
    myRatings: ({ binIds }, { caller }) => purchases.ratingsBy(caller.userId, binIds),

    list: (request) => listAgents(context, request),
    inspect: ({ agentId }) => show(asManaged, findAgent(context, agentId)),
    attention: async () => ({
      unverified: await agents.count('unverified'),
      flagged: await agents.count('flagged'),
      moved: await agents.count('moved'),
      twins: await countTwinsToReview(context),
    }),
    revealIdentity: ({ agentId }, { caller }) => revealIdentity(context, { staffId: caller.userId, agentId }),
    verify: ({ agentId, verified, version }, { caller }) =>
      show(asManaged, verify(context, { staffId: caller.userId, agentId }, verified, version)),
    confirmMove: ({ agentId, state }, { caller }) =>
      show(asManaged, confirmMove(context, { staffId: caller.userId, agentId }, state)),
    suspend: ({ agentId, reason }, { caller }) =>
      show(asManaged, suspend(context, { staffId: caller.userId, agentId }, reason)),
    reinstate: ({ agentId }, { caller }) =>
      show(asManaged, reinstate(context, { staffId: caller.userId, agentId })),
    enrol: (enrolment, { caller }) => show(asManaged, enrol(context, caller.userId, enrolment)),

    whereToDeliver: (_, { caller }) => whereToDeliver(context, caller.userId),
    depots: (_, { caller }) => depotsFor(context, caller),
    addDepot: async (input, { caller }) => depotCard(await addDepot(context, caller.userId, input)),
    editDepot: async (input, { caller }) => depotCard(await editDepot(context, caller.userId, input)),
    setDepotClerk: (input, { caller }) => setDepotClerk(context, caller.userId, input),
    setDepotClosed: (input, { caller }) => setDepotClosed(context, caller.userId, input),
    openFirstDepot: ({ agentId }) =>
      context.transact((transaction) => openFirstDepot(context, transaction, agentId)),
  };
}
