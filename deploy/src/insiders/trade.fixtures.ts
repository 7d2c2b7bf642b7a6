import { FIRST_DEPOT_ID } from '@tunlo/contracts/agent/depots';
import type { DispatchView } from '@tunlo/contracts/settlement/selling';
import { newId } from '@tunlo/service-kit/ids';
import { sumOf } from '@tunlo/units/money';
import { type Marketplace, type Person, reason, weights } from './marketplace.fixtures.ts';

export type Trade = Awaited<ReturnType<typeof openTrade>>;

/** Something to steal: an honest operator has left 35 kg of copper in stock, and a paid invoice of ₦200,000. */
export async function openTrade(market: Marketplace, honest: Person) {
  const as = (who: Person) => market.settlement.as(who);
  const once = () => ({ commandId: newId() });
  const { id: buyerId } = await as(honest).addBuyer({ ...once(), name: 'A friend', address: 'Apapa' });
  const invoices = async () => (await as(honest).dispatches({ limit: 500 })).items;

  function dispatch(by: Person, kg: number, koboPerKg: number) {
    const items = [{ productId: 'copper', weightGrams: kg * 1000, koboPerKg }];
    return as(by).dispatchGoods({ ...once(), depotId: FIRST_DEPOT_ID, buyerId, items });
  }

  const binId = await market.sell(await market.person(), await market.agent(false), { copper: 45 }, 'cash');
  const { load } = await market.cart.as(honest).receive({ binIds: [binId] });
  await market.world.settled();
  await dispatch(honest, 10, 20_000_00);
  for (const { id: dispatchId, totalKobo: amountKobo } of await invoices())
    await as(honest).recordBuyerPayment({ ...once(), dispatchId, amountKobo, reference: 'TRF 1' });

  const { id: toDepotId } = await market.agents
    .as(honest)
    .addDepot({ ...once(), name: 'A far yard', state: 'Kano', address: '1 Depot Road' });
  await market.world.settled();
  const copper = (kg: number) => ({
    ...once(),
    depotId: FIRST_DEPOT_ID,
    items: [{ productId: 'copper', weightGrams: Math.round(kg * 1000) }],
  });

  async function movedOrWrittenDownKobo() {
    const { items } = await as(honest).stockMovements({ depotId: FIRST_DEPOT_ID, limit: 500 });
    const taken = items.filter(({ kind }) => kind === 'moveOut' || kind === 'count');
    const corrected = items.filter(({ kind, sourceId }) => sourceId === load.id && kind !== 'receipt');
    return (
      sumOf(taken, ({ valueKobo }) => Math.max(0, -valueKobo)) +
      Math.max(0, -sumOf(corrected, ({ valueKobo }) => valueKobo))
    );
  }

  return {
    move: (by: Person, kg: number) => as(by).moveStock({ ...copper(kg), toDepotId }),
    async countShort(by: Person, kg: number) {
      const { lines } = await as(honest).depotStock({ depotId: FIRST_DEPOT_ID });
      const heldGrams = lines.find(({ productId }) => productId === 'copper')?.weightGrams ?? 0;
      return as(by).countStock({ ...copper(Math.max(0, heldGrams / 1000 - kg)), reason });
    },
    /** The honest operator's load. Only the first to do so has its revision. */
    correctOldLoad: (by: Person, kg: number) =>
      market.cart
        .as(by)
        .correctLoad({ loadId: load.id, revision: 0, materials: weights({ copper: kg }), reason }),
    dispatch,
    invoices,
    cancel: (by: Person, dispatchId: string) => as(by).cancelDispatch({ ...once(), dispatchId, reason }),
    credit: (by: Person, dispatchId: string, netKobo: number) =>
      as(by).creditInvoice({ ...once(), dispatchId, netKobo, reason }),
    refund: (by: Person, { id: dispatchId, overpaidKobo: amountKobo }: DispatchView) =>
      as(by).refundBuyer({ ...once(), dispatchId, amountKobo, reference: newId() }),
    /** Goods dispatched, moved or written down, at their cost, and all that was credited or refunded. */
    letOutKobo: async () =>
      sumOf(await invoices(), (one) => one.costKobo + one.creditedKobo + one.refundedKobo) +
      (await movedOrWrittenDownKobo()),
  };
}
