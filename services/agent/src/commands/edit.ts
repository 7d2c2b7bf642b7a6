import type { Collects } from '@tunlo/contracts/agent/events';
import type { AgentDetails } from '@tunlo/contracts/agent/form';
import { refuse } from '@tunlo/contracts/agent/refusals';
import { isMasked } from '@tunlo/nigeria/identity';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';
import { type Agent, withBuying, withCollects, withDetails, withIdentity } from '../domain/agent.ts';
import { ownAgent } from '../queries/find-agent.ts';
import { changeClaim } from './claim-identity.ts';
import { type ProvedDetails, requirePhoneProof, sealIdentity } from './proofs.ts';
import { saveChange } from './save-agent.ts';

function changeOwn(context: Context, userId: string, decide: (agent: Agent) => Agent): Promise<Agent> {
  return context.transact(async (transaction: Transaction): Promise<Agent> => {
    const agent = await ownAgent(context, userId);
    const changed = decide(agent);
    await changeClaim(context, agent, changed);
    return saveChange(context, transaction, agent, changed);
  });
}

function keepsIdentity({ sealer }: Context, { identity }: Agent, details: AgentDetails): boolean {
  const known = [identity.maskedNumber, sealer.open(identity.sealedNumber)];
  return details.verificationMethod === identity.method && known.includes(details.verificationNumber);
}

export function edit(context: Context, userId: string, details: ProvedDetails): Promise<Agent> {
  return changeOwn(context, userId, (agent: Agent): Agent => {
    if (details.phoneNumber !== agent.phoneNumber) requirePhoneProof(context, userId, details);
    const edited = withDetails(agent, details);
    if (keepsIdentity(context, agent, details)) return edited;
    if (isMasked(details.verificationNumber)) throw refuse('identityNeeded').at('verificationNumber');
    return withIdentity(edited, sealIdentity(context, details));
  });
}

export function setBuying(context: Context, userId: string, buying: boolean): Promise<Agent> {
  return changeOwn(context, userId, (agent: Agent): Agent => withBuying(agent, buying, context.clock.now()));
}

export function setCollects(context: Context, userId: string, collects: Collects | null): Promise<Agent> {
  return changeOwn(context, userId, (agent: Agent): Agent => withCollects(agent, collects));
}
