import { randomUUID } from 'node:crypto';
import { DepotChanged, type DepotSnapshot } from '@tunlo/contracts/agent/events';
import type { Caller } from '@tunlo/contracts/caller';
import { BinReceived, LoadCorrected } from '@tunlo/contracts/cart/events';
import type { Load, Sale } from '@tunlo/contracts/cart/sale';
import { allItems } from '@tunlo/contracts/page';
import { newId } from '@tunlo/service-kit/ids';
import { balanceKobo } from '../domain/ledger.ts';
import { aLoad, aSale, type SaleTerms } from '../domain/sales.fixtures.ts';
import { eventOf, type Market, reason } from '../market.fixtures.ts';
import { type Weights, weighed } from './domain/loads.fixtures.ts';

export type Received = { load: Load; sales: Sale[]; parts: Record<string, number> };

const itemsOf = (kg: Weights) =>
  Object.entries(kg).map(([productId, weight]) => ({ productId, weightGrams: Math.round(weight * 1000) }));

/** Depots and their goods in a market, with the test in the places of the agent service and the cart. */
export function depotsIn(market: Market) {
  const { world } = market;
  const by = (caller?: Caller) => (caller ? market.as(caller) : market.operator());

  /** A load that has been weighed, of which settlement has heard nothing. */
  function loadOf(depotId: string | undefined, terms: SaleTerms[], kg: Weights = {}): Received {
    const sales = terms.map((each) => aSale({ soldAt: world.clock.now(), ...each }));
    return {
      sales,
      ...weighed({ ...aLoad(sales, [], world.clock.now()), ...(depotId && { depotId }) }, sales, kg),
    };
  }

  async function announce({ load, sales, parts }: Received, some = sales) {
    for (const sale of some)
      await world.publish(BinReceived, { ...eventOf(sale), load, shortfallKobo: parts[sale.binId] ?? 0 });
    await world.settled();
  }

  async function tellOf(id: string, name: string, more: Partial<DepotSnapshot>) {
    const depot = { id, version: 1, name, state: 'Lagos', address: '1 Depot Road', clerkIds: [], ...more };
    await world.publish(DepotChanged, { depot });
    await world.settled();
    return id;
  }

  return {
    loadOf,
    announce,
    add: (name: string, clerks: Caller[] = []) =>
      tellOf(newId(), name, { clerkIds: clerks.map(({ userId }) => userId) }),
    close: (depotId: string, name: string) => tellOf(depotId, name, { version: 2, closed: true }),
    async receive(...terms: Parameters<typeof loadOf>) {
      const received = loadOf(...terms);
      await announce(received);
      return received;
    },
    async correct({ load, sales }: Received, kg: Weights, caller?: Caller): Promise<Received> {
      const corrections = [...(load.corrections ?? []), { at: world.clock.now(), wasGrams: 0 }];
      const corrected = weighed({ ...load, corrections }, sales, kg);
      await world.publish(LoadCorrected, { ...corrected, staffId: caller?.userId });
      await world.settled();
      return { sales, ...corrected };
    },
    count: (depotId: string, kg: Weights, caller?: Caller, commandId = randomUUID()) =>
      by(caller).countStock({ commandId, depotId, items: itemsOf(kg), reason }),
    move: (depotId: string, toDepotId: string, kg: Weights, caller?: Caller, commandId = randomUUID()) =>
      by(caller).moveStock({ commandId, depotId, toDepotId, items: itemsOf(kg) }),
    /** Kg and naira by product id. */
    async stockOf(depotId: string) {
      const { lines } = await market.operator().depotStock({ depotId });
      return Object.fromEntries(
        lines.map((line) => [line.productId, [line.weightGrams / 1000, line.valueKobo / 100]]),
      );
    },
    /** Debits less credits, in naira. */
    async balanceOf(account: Parameters<typeof balanceKobo>[1]) {
      return balanceKobo(await allItems((page) => market.operator().ledgerReport(page)), account) / 100;
    },
  };
}
