import { refuse } from '@tunlo/contracts/agent/refusals';
import type { Context } from '../context.ts';
import type { Agent } from '../domain/agent.ts';

export async function findAgent({ agents }: Context, agentId: string): Promise<Agent> {
  const agent = await agents.get(agentId);
  if (!agent) throw refuse('notFound');
  return agent;
}

export async function ownAgent({ agents }: Context, userId: string): Promise<Agent> {
  const agent = await agents.get(userId);
  if (!agent) throw refuse('notAnAgent');
  return agent;
}
