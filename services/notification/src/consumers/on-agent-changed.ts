import { AgentChanged } from '@tunlo/contracts/agent/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Context } from '../context.ts';
import { agentNews } from '../domain/account-news.ts';

export function onAgentChanged(context: Context): Consumer {
  const { agents } = context.store;
  return on(AgentChanged, async ({ agent }, transaction, { at }) => {
    const before = await agents.get(agent.id);
    if (await agents.put(agent)) context.tell(transaction, agentNews(before, agent), { at });
  });
}
