import { authApi } from '@tunlo/contracts/auth/api';
import { refuse } from '@tunlo/contracts/auth/refusals';
import { checked, operatorProcedure, router, signedInProcedure } from '../base.ts';
import { forward } from '../forward.ts';

export const peopleRouter = router({
  find: forward('auth', 'findUsers'),
  get: forward('auth', 'getUser'),
  /** A clerk needs to know whose load it is, and no one else's name. */
  names: signedInProcedure('console')
    .input(checked(authApi.getPeople.input))
    .query(async ({ ctx, input }) => {
      const { agent, auth } = ctx.services;
      if (ctx.caller.staff !== 'clerk') return auth.getPeople(input);
      const agents = await agent.getMany({ agentIds: input.userIds });
      return auth.getPeople({ userIds: agents.map(({ id }) => id) });
    }),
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
