import type { Caller } from '@tunlo/contracts/caller';
import type { SaleView } from '@tunlo/contracts/cart/views';
import { waitBriefly } from '@tunlo/service-kit/wait';
import { DAY_MS, MINUTE_MS } from '@tunlo/units/time';
import { GRAMS_PER_KG } from '@tunlo/units/weight';
import type { PastSale } from './past-sales.ts';
import type { People } from './people.ts';
import type { Shelf } from './products.ts';
import { PATIENCE_MS, type Stage } from './stage.ts';

export type Market = {
  stage: Stage;
  operator: Caller;
  people: People;
  shelf: Shelf;
  /** The sold bins in each agent's store. */
  stock: Map<string, string[]>;
  /** Every sale so far, by its bin. */
  sold: Map<string, PastSale>;
};

function named<T>(things: ReadonlyMap<string, T>, name: string): T {
  const thing = things.get(name);
  if (!thing) throw new Error(`A sample sale names ${name}, which is not among the samples`);
  return thing;
}

async function waitUntil(
  { stage, operator }: Market,
  binId: string,
  flag: 'sellerPaid' | 'agentPaid',
): Promise<void> {
  async function paidSale(): Promise<SaleView | null> {
    const { sale } = await stage.cart(operator).bin({ binId });
    return sale?.[flag] ? sale : null;
  }
  if (!(await waitBriefly(paidSale, PATIENCE_MS)))
    throw new Error(`The sample sale ${binId} never became ${flag}`);
}

async function sell({ stage, people, shelf }: Market, sale: PastSale): Promise<string> {
  const agent = named(people, sale.agent);
  const seller = stage.cart(named(people, sale.seller));
  for (const [product, kg] of Object.entries(sale.goods)) {
    await seller.setLine({ productId: named(shelf, product).id, weightGrams: Math.round(kg * GRAMS_PER_KG) });
  }
  const { id: binId } = await seller.submit({ agentId: agent.userId });
  stage.clock.advance(sale.minutesToWeigh * MINUTE_MS);
  await stage.cart(agent).validate({ binId, cashOffered: sale.cash });
  stage.clock.advance(2 * MINUTE_MS);
  await seller.sell({ binId, payment: { method: sale.cash ? 'cash' : 'transfer' } });
  return binId;
}

/** Each payment is waited for before the clock moves on, or it would seem to have taken days. */
export async function playSale(market: Market, sale: PastSale): Promise<void> {
  const { stock, sold } = market;
  const binId = await sell(market, sale);
  await waitUntil(market, binId, 'sellerPaid');
  sold.set(binId, sale);
  stock.set(sale.agent, [...(stock.get(sale.agent) ?? []), binId]);
}

/** Every agent delivers what is in their store, as one load. */
export async function playDeliveries(market: Market, { received }: { received: boolean }): Promise<void> {
  const { stage, people, operator, stock } = market;
  async function deliver([agent, binIds]: [string, string[]]): Promise<void> {
    await stage.cart(named(people, agent)).deliver({ binIds });
    if (!received) return;
    await stage.cart(operator).receive({ binIds });
    for (const binId of binIds) await waitUntil(market, binId, 'agentPaid');
  }
  await Promise.all([...stock].map(deliver));
  stock.clear();
}

export async function rateSales({ stage, people, sold }: Market): Promise<void> {
  for (const [binId, { seller, stars }] of sold) {
    if (stars) await stage.agent(named(people, seller)).rate({ binId, stars });
  }
}
