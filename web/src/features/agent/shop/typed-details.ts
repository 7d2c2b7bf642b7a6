import type { TypedForm } from '@tunlo/contracts/agent/form';
import type { OwnAgent } from '@tunlo/contracts/agent/views';
import { everyDay } from '@tunlo/contracts/agent/week';
import type { Profile } from '@tunlo/contracts/auth/views';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import type { ContractForm } from '../../../lib/use-contract-form.ts';

export type AgentForm = ContractForm<TypedForm>;

/** Every day carries times, so that they are there already when its status is changed to need them. */
const usualTimes = { open: '08:00', close: '17:00' };

export function startingDetails({ email, phone }: Profile): TypedForm {
  return {
    verificationMethod: 'NIN',
    verificationNumber: '',
    state: '',
    lga: '',
    streetAddress: '',
    phoneNumber: formatPhone(phone),
    confirmationCode: '',
    email,
    location: null,
    workingHours: everyDay((day) => ({ ...usualTimes, status: day === 'Sunday' ? 'closed' : 'custom' })),
  };
}

export function detailsOf(agent: OwnAgent): TypedForm {
  const { verificationMethod, state, lga, streetAddress, email, location } = agent;
  return {
    verificationMethod,
    state,
    lga,
    streetAddress,
    email,
    location,
    verificationNumber: agent.maskedVerificationNumber,
    phoneNumber: formatPhone(agent.phoneNumber),
    confirmationCode: '',
    workingHours: everyDay((day) => ({ ...usualTimes, ...agent.workingHours[day] })),
  };
}
