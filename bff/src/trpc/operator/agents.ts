import { agentApi } from '@tunlo/contracts/agent/api';
import { refuse } from '@tunlo/contracts/agent/refusals';
import type { ManagedAgent } from '@tunlo/contracts/agent/views';
import { mapPage } from '@tunlo/contracts/page';
import type { AgentMoney } from '@tunlo/contracts/settlement/dues';
import { reinstateAgent, suspendAgent } from '../../flows/suspend-agent.ts';
import { type Services, unlessDown } from '../../services.ts';
import { checked, operatorProcedure, router, signedInProcedure } from '../base.ts';
import { forward } from '../forward.ts';

/** `money` is null while settlement is down. */
type AgentWithMoney = ManagedAgent & { money: AgentMoney | null };

async function withMoneyOf(
  { settlement }: Services,
  agentIds: string[],
): Promise<(agent: ManagedAgent) => AgentWithMoney> {
  const rows = await unlessDown(settlement.agentsMoney({ agentIds }), []);
  return (agent: ManagedAgent): AgentWithMoney => ({
    ...agent,
    money: rows.find(({ agentId }) => agentId === agent.id) ?? null,
  });
}

export const agentsRouter = router({
  list: signedInProcedure('people')
    .input(checked(agentApi.list.input))
    .query(async ({ ctx, input }) => {
      const page = await ctx.services.agent.list(input);
      return mapPage(
        page,
        await withMoneyOf(
          ctx.services,
          page.items.map(({ id }) => id),
        ),
      );
    }),
  get: signedInProcedure('people')
    .input(checked(agentApi.inspect.input))
    .query(async ({ ctx, input }) => {
      const agent = await ctx.services.agent.inspect(input);
      return (await withMoneyOf(ctx.services, [agent.id]))(agent);
    }),
  attention: forward('agent', 'attention'),
  revealIdentity: forward('agent', 'revealIdentity'),
  verify: forward('agent', 'verify'),
  confirmMove: forward('agent', 'confirmMove'),
  enrol: operatorProcedure.input(checked(agentApi.enrol.input)).mutation(async ({ ctx, input }) => {
    const { passwordless } = await ctx.services.auth.getUser({ user: input.userId });
    if (passwordless) throw refuse('passwordFirst');
    return ctx.services.agent.enrol(input);
  }),
  setLimit: forward('settlement', 'setAgentLimit'),
  suspend: operatorProcedure
    .input(checked(agentApi.suspend.input))
    .mutation(({ ctx, input }) => suspendAgent(ctx.services, input)),
  reinstate: operatorProcedure
    .input(checked(agentApi.reinstate.input))
    .mutation(({ ctx, input }) => reinstateAgent(ctx.services, input.agentId)),
});
