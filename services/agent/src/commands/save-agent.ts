import { isDeepStrictEqual } from 'node:util';
import { AgentChanged } from '@tunlo/contracts/agent/events';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Context } from '../context.ts';
import { type Agent, snapshotOf } from '../domain/agent.ts';

export async function saveAgent({ agents }: Context, transaction: Transaction, agent: Agent): Promise<Agent> {
  await agents.save(agent);
  transaction.emit(AgentChanged, { agent: snapshotOf(agent) });
  transaction.invalidate('agent', [agent.id]);
  transaction.invalidate('operator', 'staff');
  return agent;
}

/** Saves the next version. A change that changes nothing gives back `before`, so repeating a command is safe. */
export async function saveChange(
  context: Context,
  transaction: Transaction,
  before: Agent,
  after: Agent,
): Promise<Agent> {
  if (isDeepStrictEqual(before, after)) return before;
  return saveAgent(context, transaction, { ...after, version: before.version + 1 });
}
