import { editForm, registrationForm } from '@tunlo/contracts/agent/form';
import { registerAgent, updateAgent } from '../flows/save-agent.ts';
import { checked, router, userProcedure } from './base.ts';
import { forward } from './forward.ts';

export const agentsRouter = router({
  directory: forward('agent', 'directory'),
  get: forward('agent', 'get'),
  rate: forward('agent', 'rate'),
  myRatings: forward('agent', 'myRatings'),

  mine: forward('agent', 'mine'),
  myStock: forward('agent', 'myStock'),
  setBuying: forward('agent', 'setBuying'),
  setCollects: forward('agent', 'setCollects'),
  register: userProcedure
    .input(checked(registrationForm))
    .mutation(({ ctx, input }) => registerAgent(ctx.services, input)),
  update: userProcedure
    .input(checked(editForm))
    .mutation(({ ctx, input }) => updateAgent(ctx.services, input)),
});
