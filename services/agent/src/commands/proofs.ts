import type { AgentDetails } from '@tunlo/contracts/agent/form';
import { refuse } from '@tunlo/contracts/agent/refusals';
import { maskIdentityNumber } from '@tunlo/nigeria/identity';
import { provesPhone } from '@tunlo/service-kit/phone-proof';
import type { Context } from '../context.ts';
import type { Identity } from '../domain/agent.ts';

export type ProvedDetails = AgentDetails & { phoneProof?: string | undefined };

export function requirePhoneProof({ sealer, clock }: Context, userId: string, details: ProvedDetails): void {
  if (provesPhone(sealer, details.phoneProof ?? '', { userId, phone: details.phoneNumber }, clock.now()))
    return;
  throw refuse('phoneNotProved').at('confirmationCode');
}

export function sealIdentity({ sealer }: Context, details: AgentDetails): Identity {
  return {
    method: details.verificationMethod,
    sealedNumber: sealer.seal(details.verificationNumber),
    maskedNumber: maskIdentityNumber(details.verificationNumber),
  };
}
