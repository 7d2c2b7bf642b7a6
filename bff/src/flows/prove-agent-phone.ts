import { Refusal } from '@tunlo/contracts/refusal';
import type { Services } from '../services.ts';

/** Has auth turn the SMS code into a proof. Its objections are moved to the fields of the agent's form. */
export async function proveAgentPhone(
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
