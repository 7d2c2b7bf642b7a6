import { binStatuses } from '@tunlo/contracts/cart/statuses';
import { dueStatuses } from '@tunlo/contracts/settlement/events';
import type { Person } from '../../support/people.ts';
import type { Answered } from '../fixture.ts';
import { answerTo } from '../reads.ts';
import type { Context } from './context.ts';

const ALL = { limit: 500 };

type Call = [reader: Person, call: string, input?: unknown];

const callsBy = (reader: Person, calls: Record<string, unknown>): Call[] =>
  Object.entries(calls).map(([call, input]) => [reader, call, input]);

const plain = (reader: Person, ...calls: string[]): Call[] => calls.map((call) => [reader, call]);

function ownCalls(person: Person): Call[] {
  return [
    ...plain(person, 'account.exportData', 'bin.mine', 'payment.myEarnings', 'inbox.unreadCount'),
    ...callsBy(person, { 'bin.history': ALL, 'inbox.list': ALL }),
  ];
}

async function agentCalls({ operator, people }: Context): Promise<Call[]> {
  const { items } = await operator.api.operator.agents.list.query(ALL);
  return people
    .filter((person) => items.some(({ id }) => id === person.id))
    .flatMap((agent) => [
      ...plain(
        agent,
        'session.current',
        'agents.mine',
        'agents.myStock',
        '/api/agent-profile',
        '/reports/statement.csv',
      ),
      ...plain(
        agent,
        `/api/bin/agent/${agent.id}`,
        `/api/0/bin/agent/${agent.id}/validation/0/`,
        `/api/${agent.id}/bank_account`,
      ),
      ...callsBy(agent, { 'buying.pending': ALL, 'buying.purchases': ALL, 'payment.myDues': ALL }),
      ...callsBy(operator, {
        'agents.get': { agentId: agent.id },
        'operator.sales.receivable': { agentId: agent.id, ...ALL },
      }),
    ]);
}

async function binCalls({ operator, people }: Context): Promise<Call[]> {
  const pages = await Promise.all(
    binStatuses.map((status) => operator.api.operator.sales.find.query({ status, ...ALL })),
  );
  return pages
    .flatMap(({ items }) => items)
    .flatMap(({ id: binId, sale, seller, submission, walkIn }): Call[] => {
      const agent = people.find(({ id }) => id === submission?.agentId);
      const hasChat = !walkIn && people.some(({ id }) => id === seller.id);
      return [
        [operator, 'operator.sales.get', { binId }],
        ...(sale ? callsBy(operator, { 'operator.money.moneyOfSale': { binId } }) : []),
        ...(agent && sale ? callsBy(agent, { 'receipts.get': { binId } }) : []),
        ...(agent && hasChat ? callsBy(agent, { 'inbox.chat': { submissionId: submission?.id } }) : []),
      ];
    });
}

async function operatorCalls({ operator }: Context): Promise<Call[]> {
  const products = await operator.api.operator.products.list.query();
  const batches = await operator.api.operator.money.batches.query(ALL);
  const lists = [
    'agents.list',
    'people.find',
    'people.auditLog',
    'messages.list',
    'sales.page',
    'sales.deliveries',
    'money.heldLoads',
    'money.batches',
    'money.strayTransfers',
  ];
  const figures = [
    'products.list',
    'agents.attention',
    'messages.attention',
    'money.position',
    'money.lastReconciliation',
  ];
  return [
    ...lists.map((call): Call => [operator, `operator.${call}`, ALL]),
    ...plain(
      operator,
      ...figures.map((call) => `operator.${call}`),
      'catalogue.list',
      '/api/products',
      '/api/agents',
    ),
    ...plain(operator, '/reports/sales.csv', '/reports/ledger.csv', '/reports/tonnage.csv'),
    ...callsBy(operator, {
      'operator.money.overview': { period: 'year' },
      'operator.messages.list': { handled: true },
      'agents.directory': { near: { lat: 6.6, lng: 3.35 } },
    }),
    ...binStatuses.map((status): Call => [operator, 'operator.sales.find', { status, ...ALL }]),
    ...dueStatuses.map((status): Call => [operator, 'operator.money.duesByStatus', { status, ...ALL }]),
    ...products.flatMap(({ id, image }) =>
      callsBy(operator, { [image]: undefined, 'catalogue.recentPrices': { productId: id } }),
    ),
    ...batches.items.map(({ id }): Call => [operator, 'operator.money.batchRows', { batchId: id }]),
  ];
}

/** Everything that each person can see. */
export async function readEverything(context: Context): Promise<Answered[]> {
  const others = await Promise.all([agentCalls, binCalls, operatorCalls].map((list) => list(context)));
  const answers: Answered[] = [];
  for (const [reader, call, input] of [...context.people.flatMap(ownCalls), ...others.flat()]) {
    const read = { as: reader.username, call, input };
    answers.push({ ...read, answer: await answerTo(context.stack.url, reader, read) });
  }
  return answers;
}

function madeAtMs(text: string): number {
  if (/^\d{4}-\d\d-\d\dT[\d:.]+Z$/.test(text)) return Date.parse(text);
  const [, high, low] = /^([0-9a-f]{8})-([0-9a-f]{4})-7[0-9a-f-]{21}$/.exec(text) ?? [];
  return high ? Number.parseInt(high + low, 16) : 0;
}

/** Leaves out the ids and times of what was done after the backup, since they are new at each restore. */
export function withoutWhatIsNew(answers: Answered[], takenAt: string, readAt: string): Answered[] {
  const isNew = (ms: number): boolean => ms > Date.parse(takenAt) && ms <= Date.parse(readAt);
  return JSON.parse(JSON.stringify(answers), (_key, value) =>
    typeof value === 'string' && isNew(madeAtMs(value)) ? undefined : value,
  );
}
