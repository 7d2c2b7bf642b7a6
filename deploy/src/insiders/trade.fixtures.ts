import { FIRST_DEPOT_ID } from '@tunlo/contracts/agent/depots';
import type { DispatchView } from '@tunlo/contracts/settlement/selling';
import { newId } from '@tunlo/service-kit/ids';
import { sumOf } from '@tunlo/units/money';
import { type Marketplace, type Person, reason } from './marketplace.fixtures.ts';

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
  await market.cart.as(honest).receive({ binIds: [binId] });
  await market.world.settled();
  await dispatch(honest, 10, 20_000_00);
  for (const { id: dispatchId, totalKobo: amountKobo } of await invoices())
    await as(honest).recordBuyerPayment({ ...once(), dispatchId, amountKobo, reference: 'TRF 1' });

  return {
    dispatch,
    invoices,
    credit: (by: Person, dispatchId: string, netKobo: number) =>
      as(by).creditInvoice({ ...once(), dispatchId, netKobo, reason }),
    refund: (by: Person, { id: dispatchId, overpaidKobo: amountKobo }: DispatchView) =>
      as(by).refundBuyer({ ...once(), dispatchId, amountKobo, reference: newId() }),
    /** Goods at their cost, and all that was credited or refunded. */
    letOutKobo: async () =>
      sumOf(await invoices(), (one) => one.costKobo + one.creditedKobo + one.refundedKobo),
  };
}
