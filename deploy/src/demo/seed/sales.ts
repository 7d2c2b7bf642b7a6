import type { Caller } from '@tunlo/contracts/caller';
import { waitBriefly } from '@tunlo/service-kit/wait';
import { addMs, MINUTE_MS } from '@tunlo/units/time';
import { GRAMS_PER_KG } from '@tunlo/units/weight';
import type { PastSale } from './past-sales.ts';
import type { People } from './people.ts';
import type { ProductsBySlug } from './products.ts';
import { SEED_TIMEOUT_MS, type SeedServices } from './services.ts';

export type Market = {
  services: SeedServices;
  operator: Caller;
  paysByHand: boolean;
  people: People;
  products: ProductsBySlug;
  /** The sold bins in each agent's store. */
  stock: Map<string, string[]>;
  /** Every sale so far, by its bin. */
  sold: Map<string, PastSale>;
};

export function named<T>(things: ReadonlyMap<string, T>, name: string): T {
  const thing = things.get(name);
  if (!thing) throw new Error(`The sample past names ${name}, which is not among the samples`);
  return thing;
}

async function payByHand({ services, operator }: Market): Promise<void> {
  await services.settled(['cart', 'settlement']);
  const settlement = services.settlement(operator);
  const { id: batchId } = await settlement.createBatch();
  for (const { reference } of (await settlement.batchRows({ batchId })).items) {
    await settlement.recordPayoutPaid({ reference, bankReference: `SAMPLE-${reference.slice(-12)}` });
  }
}

async function seePaid(
  market: Market,
  binIds: readonly string[],
  flag: 'sellerPaid' | 'agentPaid',
): Promise<void> {
  if (market.paysByHand) await payByHand(market);
  const cart = market.services.cart(market.operator);
  for (const binId of binIds) {
    const paid = await waitBriefly(
      async () => (await cart.bin({ binId })).sale?.[flag] || null,
      SEED_TIMEOUT_MS,
    );
    if (!paid) throw new Error(`The sample sale ${binId} never became ${flag}`);
  }
}

async function fillAndSubmit({ services, people, products }: Market, sale: PastSale): Promise<string> {
  const seller = services.cart(named(people, sale.seller));
  for (const [product, kg] of Object.entries(sale.goods)) {
    await seller.setLine({
      productId: named(products, product).id,
      weightGrams: Math.round(kg * GRAMS_PER_KG),
    });
  }
  return (await seller.submit({ agentId: named(people, sale.agent).userId })).id;
}

async function weighAndSell(market: Market, binId: string, sale: PastSale): Promise<void> {
  const { services, people, stock, sold } = market;
  await services.cart(named(people, sale.agent)).validate({ binId, cashOffered: sale.cash });
  await services
    .cart(named(people, sale.seller))
    .sell({ binId, payment: { method: sale.cash ? 'cash' : 'transfer' } });
  sold.set(binId, sale);
  stock.set(sale.agent, [...(stock.get(sale.agent) ?? []), binId]);
}

/**
 * A day's bins are submitted at their own times and sold together, so that their payouts share one wait.
 * The clock may not move on before they are paid, or paying would seem to have taken days.
 */
export async function playSales(market: Market, sales: readonly PastSale[]): Promise<void> {
  const { clock } = market.services;
  const weighedAt = clock.now();
  const bins = new Map<string, PastSale>();
  for (const sale of sales.toSorted(
    (a: PastSale, b: PastSale): number => b.minutesToWeigh - a.minutesToWeigh,
  )) {
    clock.set(addMs(weighedAt, -sale.minutesToWeigh * MINUTE_MS));
    bins.set(await fillAndSubmit(market, sale), sale);
  }
  clock.set(weighedAt);
  await Promise.all([...bins].map(([binId, sale]) => weighAndSell(market, binId, sale)));
  await seePaid(market, [...bins.keys()], 'sellerPaid');
}

/** Every agent delivers what is in their store, as one load. */
export async function playDeliveries(market: Market, { received }: { received: boolean }): Promise<void> {
  const { services, people, operator, stock } = market;
  for (const [agent, binIds] of stock) {
    await services.cart(named(people, agent)).deliver({ binIds });
    if (received) await services.cart(operator).receive({ binIds });
  }
  if (received) await seePaid(market, [...stock.values()].flat(), 'agentPaid');
  stock.clear();
}

export async function rateSales({ services, people, sold }: Market): Promise<void> {
  for (const [binId, { seller, stars }] of sold) {
    if (stars) await services.agent(named(people, seller)).rate({ binId, stars });
  }
}
