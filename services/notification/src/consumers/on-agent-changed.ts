import { AgentChanged } from '@tunlo/contracts/agent/events';
import { type Consumer, on } from '@tunlo/service-kit/events/consumer';
import type { Context } from '../context.ts';
import { agentNews } from '../domain/account-news.ts';
import { notify } from '../sending/notify.ts';

export function onAgentChanged(context: Context): Consumer {
  const { agents } = context.store;
  return on(AgentChanged, async ({ agent }, transaction, meta) => {
    const { before, isLater } = await agents.put(agent);
    if (isLater) await notify(context, transaction, agentNews(before, agent), meta);
  });
}
