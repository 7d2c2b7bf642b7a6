import type { EditForm, RegistrationForm } from '@tunlo/contracts/agent/form';
import { refuse } from '@tunlo/contracts/agent/refusals';
import type { OwnAgent } from '@tunlo/contracts/agent/views';
import { Refusal } from '@tunlo/contracts/refusal';
import type { Services } from '../services.ts';

/** Has auth turn the SMS code into a proof. Its objections are moved to the fields of the agent's form. */
async function proveAgentPhone(
  { auth }: Services,
  { phoneNumber, confirmationCode }: { phoneNumber: string; confirmationCode: string },
): Promise<string> {
  try {
    const { phoneProof } = await auth.provePhone({ phone: phoneNumber, code: confirmationCode });
    return phoneProof;
  } catch (error) {
    if (!(error instanceof Refusal) || !error.fields) throw error;
    throw error.at('phone' in error.fields ? 'phoneNumber' : 'confirmationCode');
  }
}

/** Takes a form that has passed its schema, so that a slip in another field costs none of the code's tries. */
export async function registerAgent(services: Services, form: RegistrationForm): Promise<OwnAgent> {
  if (await services.agent.mine()) throw refuse('alreadyAgent');
  return services.agent.register({ ...form, phoneProof: await proveAgentPhone(services, form) });
}

/** A code that comes with an unchanged phone is ignored. A new phone with no code is the service's to refuse. */
export async function updateAgent(services: Services, form: EditForm): Promise<OwnAgent> {
  const current = await services.agent.mine();
  const provesNewPhone = current && current.phoneNumber !== form.phoneNumber && form.confirmationCode !== '';
  const phoneProof = provesNewPhone ? await proveAgentPhone(services, form) : undefined;
  return services.agent.update({ ...form, phoneProof });
}
