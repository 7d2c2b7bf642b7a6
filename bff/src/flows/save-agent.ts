import type { EditForm, RegistrationForm } from '@tunlo/contracts/agent/form';
import { refuse } from '@tunlo/contracts/agent/refusals';
import type { OwnAgent } from '@tunlo/contracts/agent/views';
import { Refusal } from '@tunlo/contracts/refusal';
import type { Services } from '../services.ts';
import { withProvedPhone } from './with-proved-phone.ts';

/** Saves with the proof that auth makes of the SMS code. Auth's objections are moved to the form's fields. */
async function withAgentPhone(
  services: Services,
  { phoneNumber: phone, confirmationCode: code }: { phoneNumber: string; confirmationCode: string },
  save: (phoneProof: string) => Promise<OwnAgent>,
): Promise<OwnAgent> {
  try {
    return await withProvedPhone(services, { phone, code }, save);
  } catch (error) {
    if (!(error instanceof Refusal) || !error.fields) throw error;
    if ('phone' in error.fields) throw error.at('phoneNumber');
    throw 'code' in error.fields ? error.at('confirmationCode') : error;
  }
}

/** Takes a form that has passed its schema, so that a slip in another field costs none of the code's tries. */
export async function registerAgent(services: Services, form: RegistrationForm): Promise<OwnAgent> {
  if (await services.agent.mine()) throw refuse('alreadyAgent');
  return withAgentPhone(services, form, (phoneProof) => services.agent.register({ ...form, phoneProof }));
}

/** A code that comes with an unchanged phone is ignored. A new phone with no code is the service's to refuse. */
export async function updateAgent(services: Services, form: EditForm): Promise<OwnAgent> {
  const current = await services.agent.mine();
  const provesNewPhone = current && current.phoneNumber !== form.phoneNumber && form.confirmationCode !== '';
  if (!provesNewPhone) return services.agent.update(form);
  return withAgentPhone(services, form, (phoneProof) => services.agent.update({ ...form, phoneProof }));
}
