import { messageOf } from '@tunlo/local-servers/message-of';
import type { Payee } from '../../support/market.ts';
import { seededRandom } from '../random.ts';
import { until } from '../until.ts';
import type { Cast } from './cast.ts';
import { type RunContext, retryCommand } from './phone.ts';
import { makeSale, planSale } from './sale.ts';

const BINS_IN_A_LOAD = 10;

export type Trade = {
  /** Lets the sellers begin so many more sales. */
  allow(sales: number): void;
  /** How many sales are over, made or refused. */
  finished(): number;
  /** Every sale has been made, delivered and received. */
  done: Promise<void>;
};

/** All sellers and agents at once, until `sales` have been tried. */
export function startTrade(
  context: RunContext,
  cast: Cast,
  { seed, sales }: { seed: number; sales: number },
): Trade {
  const { stage, journal } = context;
  const inStore = new Map(cast.agents.map(({ id }): [string, string[]] => [id, []]));
  const count = { allowed: 0, begun: 0, finished: 0, refusedSellers: 0 };

  /** A seller who is refused goes home, and leaves their bin as evidence. */
  async function keepSelling(seller: Payee): Promise<void> {
    while (count.begun < sales) {
      const ticket = count.begun++;
      await until(() => ticket < count.allowed, stage.stop);
      try {
        const sale = await makeSale(context, seller, planSale(cast, seededRandom(seed, `sale ${ticket}`)));
        journal.sales.push(sale);
        inStore.get(sale.agentId)?.push(sale.binId);
      } catch (error) {
        if (stage.stop.aborted || ++count.refusedSellers === cast.sellers.length) throw error;
        journal.surprises.push(messageOf(error));
        return;
      } finally {
        count.finished++;
      }
    }
  }

  async function keepDelivering(agent: Payee): Promise<void> {
    const store = inStore.get(agent.id) ?? [];
    while (count.finished < sales || store.length > 0) {
      await until(() => store.length >= BINS_IN_A_LOAD || count.finished === sales, stage.stop);
      const binIds = store.splice(0, 2 * BINS_IN_A_LOAD);
      if (binIds.length === 0) return;
      await retryCommand(context, 'deliver', () => agent.api.buying.deliver.mutate({ binIds }));
      await retryCommand(context, 'receive', () =>
        cast.operator.api.operator.sales.receive.mutate({ binIds, depotId: cast.depot.id }),
      );
      journal.loads.push(agent.id);
      journal.depot.binIds.push(...binIds);
    }
  }

  async function everyone(): Promise<void> {
    await Promise.all([...cast.sellers.map(keepSelling), ...cast.agents.map(keepDelivering)]);
  }

  return {
    allow(more: number): void {
      count.allowed += more;
    },
    finished: () => count.finished,
    done: everyone(),
  };
}
