import type { RegistrationForm } from '@tunlo/contracts/agent/form';
import { refuse } from '@tunlo/contracts/agent/refusals';
import type { OwnAgent } from '@tunlo/contracts/agent/views';
import type { Services } from '../services.ts';
import { proveAgentPhone } from './prove-agent-phone.ts';

/** Takes a form that has passed its schema, so that a slip in another field costs none of the code's tries. */
export async function registerAgent(services: Services, form: RegistrationForm): Promise<OwnAgent> {
  if (await services.agent.mine()) throw refuse('alreadyAgent');
  return services.agent.register({ ...form, phoneProof: await proveAgentPhone(services, form) });
}
