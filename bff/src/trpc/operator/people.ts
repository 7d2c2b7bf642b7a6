import { authApi } from '@tunlo/contracts/auth/api';
import { refuse } from '@tunlo/contracts/auth/refusals';
import { checked, operatorProcedure, router } from '../base.ts';
import { forward } from '../forward.ts';

export const peopleRouter = router({
  find: forward('auth', 'findUsers'),
  get: forward('auth', 'getUser'),
  names: forward('auth', 'getPeople'),
  auditLog: forward('auth', 'auditLog'),

  appoint: operatorProcedure.input(checked(authApi.appointStaff.input)).mutation(async ({ ctx, input }) => {
    const { agent, auth } = ctx.services;
    const isAgent = input.staff !== null && (await agent.getMany({ agentIds: [input.userId] })).length > 0;
    if (isAgent) throw refuse('agentCannotBeStaff');
    const user = await auth.appointStaff(input);
    await ctx.edge.revocations.catchUp();
    return user;
  }),
});
