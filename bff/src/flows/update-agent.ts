import type { EditForm } from '@tunlo/contracts/agent/form';
import type { OwnAgent } from '@tunlo/contracts/agent/views';
import type { Services } from '../services.ts';
import { proveAgentPhone } from './prove-agent-phone.ts';

/** A code that comes with an unchanged phone is ignored. A new phone with no code is the service's to refuse. */
export async function updateAgent(services: Services, form: EditForm): Promise<OwnAgent> {
  const current = await services.agent.mine();
  const provesNewPhone = current && current.phoneNumber !== form.phoneNumber && form.confirmationCode !== '';
  const phoneProof = provesNewPhone ? await proveAgentPhone(services, form) : undefined;
  return services.agent.update({ ...form, phoneProof });
}
