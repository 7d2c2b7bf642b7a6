import { check } from '../wire.ts';
import type { Stock } from './stock.ts';

const IKEJA = { lat: 6.6018, lng: 3.3515 };

type Read = () => Promise<{ items: unknown[] }>;

/** Each list as its screen first asks for it. A read fails if its list is empty. */
export function screensOf({ pair, operator }: Stock): [name: string, read: () => Promise<void>][] {
  const [seller, agent] = [pair.seller.api, pair.agent.api];
  const { sales, agents, people, money } = operator.api.operator;
  const reads: Record<string, Read> = {
    'sell history': () => seller.bin.history.query({}),
    payments: () => seller.payment.myDues.query({}),
    inbox: () => seller.inbox.list.query({}),
    'agents in a state': () => seller.agents.directory.query({ state: 'Lagos' }),
    'agents near me': () => seller.agents.directory.query({ near: IKEJA }),
    'agents near me, open now': () => seller.agents.directory.query({ near: IKEJA, openNow: true }),
    'pending bins': () => agent.buying.pending.query({}),
    purchases: () => agent.buying.purchases.query({}),
    "operator's sales": () => sales.find.query({}),
    "operator's sales of an agent": () => sales.find.query({ agentId: pair.agent.id }),
    "operator's deliveries": () => sales.deliveries.query({}),
    "operator's bins to receive": () => sales.receivable.query({ agentId: pair.agent.id }),
    "operator's agents": () => agents.list.query({}),
    "operator's agent search": () => agents.list.query({ search: 'agent1' }),
    "operator's people": () => people.find.query({}),
    "operator's people search": () => people.find.query({ search: 'musa' }),
    "operator's dues": () => money.duesByStatus.query({ status: 'paid' }),
    "operator's audit log": () => people.auditLog.query({}),
    "operator's overview": async () => ({ items: (await money.overview.query({})).materials }),
  };
  return Object.entries(reads).map(([name, read]) => [
    name,
    async () => check((await read()).items.length > 0, `something in ${name}`),
  ]);
}
