import type { AgentDetails } from '@tunlo/contracts/agent/form';
import { refuse } from '@tunlo/contracts/agent/refusals';
import type { Caller } from '@tunlo/contracts/caller';
import type { Transaction } from '@tunlo/service-kit/transaction';
import { waitBriefly } from '@tunlo/service-kit/wait';
import type { Context } from '../context.ts';
import { type Agent, newAgent } from '../domain/agent.ts';
import { audit } from './audit.ts';
import { claimIdentity } from './claim-identity.ts';
import { type ProvedDetails, requirePhoneProof, sealIdentity } from './proofs.ts';
import { saveAgent } from './save-agent.ts';

/** Someone who signed up a moment ago may not be in our projection yet. */
async function draftAgent(context: Context, userId: string, details: AgentDetails): Promise<Agent> {
  const user = await waitBriefly(() => context.users.get(userId));
  if (!user) throw refuse('userNotFound');
  if (user.isStaff) throw refuse('staffCannotBeAgent');
  return newAgent(user, details, sealIdentity(context, details), context.clock.now());
}

async function admit(context: Context, transaction: Transaction, agent: Agent): Promise<Agent> {
  if (await context.isErased(agent.id)) throw refuse('userNotFound');
  await claimIdentity(context, agent);
  transaction.invalidate('profile', [agent.id]);
  return saveAgent(context, transaction, agent);
}

export async function register(
  context: Context,
  { userId, byCode }: Caller,
  details: ProvedDetails,
): Promise<Agent> {
  if (byCode) throw refuse('passwordFirst');
  requirePhoneProof(context, userId, details);
  const agent = await draftAgent(context, userId, details);
  return context.transact(async (transaction: Transaction): Promise<Agent> => {
    if (await context.agents.get(userId)) throw refuse('alreadyAgent');
    return admit(context, transaction, agent);
  });
}

export async function enrol(
  context: Context,
  staffId: string,
  { userId, verified, ...details }: AgentDetails & { userId: string; verified: boolean },
): Promise<Agent> {
  const agent = { ...(await draftAgent(context, userId, details)), verified, vouchedById: staffId };
  return context.transact(async (transaction: Transaction): Promise<Agent> => {
    const existing = await context.agents.get(userId);
    if (existing) return existing;
    audit(transaction, { staffId, agentId: userId }, 'enrolled');
    if (verified) audit(transaction, { staffId, agentId: userId }, 'verified');
    return admit(context, transaction, agent);
  });
}
