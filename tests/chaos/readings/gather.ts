import { allItems } from '@tunlo/contracts/page';
import type { Person } from '../../support/people.ts';
import type { AgentReading, BinReading, Evidence, InboxReading } from '../checks/evidence.ts';
import { transfersAt } from '../stage.ts';
import type { Cast } from '../workload/cast.ts';
import type { Proofs } from '../workload/errands.ts';
import { type RunContext, retryCommand } from '../workload/phone.ts';
import { depotReading } from './depot.ts';
import { ledger, parkedEvents, projections, queues } from './stores.ts';

/** What a run needs in order to be examined. `queueNames` were noted before the first fault. */
export type Sources = RunContext & { cast: Cast; proofs: Proofs; queueNames: string[] };

/** Operators are told of these, which the seed and the run do on purpose, but are asked for nothing. */
const NOTICES = ['auth.alert.madeOperator', 'settlement.alert.vatChanged', 'cart.alert.steepRise'];

/** One at a time, since a burst of long lists would be a fault of its own. */
async function fromEach<S, T>(sources: Iterable<S>, read: (source: S) => Promise<T[]>): Promise<T[]> {
  const items: T[] = [];
  for (const source of sources) items.push(...(await read(source)));
  return items;
}

async function binsOf({ api }: Person): Promise<BinReading[]> {
  const live = await api.bin.mine.query();
  const sold = await allItems((page) => api.bin.history.query(page));
  return live.id && live.lines.length > 0 ? [{ ...live, id: live.id }, ...sold] : sold;
}

async function inboxOf({ id, api }: Person): Promise<InboxReading[]> {
  return [{ userId: id, notifications: await allItems((page) => api.inbox.list.query(page)) }];
}

/** A queue that is gone has lost its reader, which is not the same as being empty. */
export async function backlogOf({ stage, queueNames }: Sources): Promise<Evidence['backlog']> {
  const waiting = await queues(stage);
  return queueNames.flatMap((queue) =>
    waiting[queue] === 0 ? [] : { queue, events: waiting[queue] ?? null },
  );
}

/** Reads everything back as its owners see it on their screens, and asks the provider what it paid. */
export function gatherEvidence(sources: Sources): Promise<Evidence> {
  const { stage, cast, proofs } = sources;
  const { agents, money } = cast.operator.api.operator;
  const traders = [...cast.sellers, ...cast.agents];

  async function bookOf({ id }: Person): Promise<AgentReading[]> {
    const { trackRecord, weightCheck, stock } = await agents.get.query({ agentId: id });
    const stockGrams = stock.inStoreGrams + stock.deliveredGrams;
    return [{ id, sales: trackRecord.sales, receivedGrams: weightCheck.receivedGrams, stockGrams }];
  }

  return retryCommand(sources, 'reading back', async (): Promise<Evidence> => {
    const bins = await fromEach(cast.sellers, binsOf);
    const dues = await fromEach(traders, ({ api }) => allItems((page) => api.payment.myDues.query(page)));
    const { balancesKobo, attention } = await money.position.query();
    const inbox = await allItems((page) => cast.operator.api.inbox.list.query(page));
    return {
      bins,
      dues,
      balancesKobo,
      errands: await fromEach(proofs, async ([what, isThere]) => ((await isThere()) ? [what] : [])),
      ledger: await ledger(stage),
      depot: await depotReading(cast.depot),
      agents: await fromEach(cast.agents, bookOf),
      projections: await projections(stage),
      inboxes: await fromEach(traders, inboxOf),
      parked: await parkedEvents(stage),
      callsForOperator: [
        ...attention.map(({ problem }) => problem),
        ...inbox.flatMap(({ topic, message }) =>
          topic === 'alert' && !NOTICES.includes(message.code) ? [message] : [],
        ),
      ],
      // Last, so that anything which moved during the reading shows as a difference.
      transfers: await transfersAt(stage),
      backlog: await backlogOf(sources),
    };
  });
}
