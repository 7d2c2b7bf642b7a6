import type { Caller } from '@tunlo/contracts/caller';
import type { Outcome } from '@tunlo/contracts/settlement/approvals';
import type { DispatchView } from '@tunlo/contracts/settlement/selling';
import { newId } from '@tunlo/service-kit/ids';
import { KOBO_PER_NAIRA } from '@tunlo/units/money';
import { GRAMS_PER_KG } from '@tunlo/units/weight';
import { buyers, costs, depot, type PastDispatch, type TradingDay } from './past-trade.ts';
import { type Market, named, playDeliveries } from './sales.ts';
import type { SeedServices } from './services.ts';

export type Trade = {
  depotId: string;
  buyerIds: Map<string, string>;
  /** The id of each dispatch so far. */
  made: Map<PastDispatch, string>;
};

export async function openTrade(services: SeedServices, operator: Caller): Promise<Trade> {
  const { id: depotId } = await services.agent(operator).addDepot({ ...depot, commandId: newId() });
  const buyerIds = new Map<string, string>();
  for (const [key, buyer] of Object.entries(buyers))
    buyerIds.set(key, (await services.settlement(operator).addBuyer({ ...buyer, commandId: newId() })).id);
  return { depotId, buyerIds, made: new Map() };
}

function resultOf(outcome: Outcome<DispatchView>): DispatchView {
  if (outcome.status !== 'done') throw new Error('A sample invoice waits for approval');
  return outcome.result;
}

async function dispatchGoods(market: Market, trade: Trade, dispatch: PastDispatch): Promise<void> {
  const settlement = market.services.settlement(market.operator);
  const items = Object.entries(dispatch.goods).map(([product, [kg, naira]]) => ({
    productId: named(market.products, product).id,
    weightGrams: Math.round(kg * GRAMS_PER_KG),
    koboPerKg: naira * KOBO_PER_NAIRA,
  }));
  const order = { depotId: trade.depotId, buyerId: named(trade.buyerIds, dispatch.buyer), items };
  const { id: dispatchId } = resultOf(await settlement.dispatchGoods({ ...order, commandId: newId() }));
  trade.made.set(dispatch, dispatchId);
  if (!dispatch.credit) return;
  const { naira, reason } = dispatch.credit;
  const note = { dispatchId, netKobo: naira * KOBO_PER_NAIRA, reason };
  resultOf(await settlement.creditInvoice({ ...note, commandId: newId() }));
}

export async function playTradingDay(market: Market, trade: Trade, day: TradingDay): Promise<void> {
  const settlement = market.services.settlement(market.operator);
  await playDeliveries(market, { received: true });
  for (const dispatch of day.dispatches) await dispatchGoods(market, trade, dispatch);
  for (const { naira, ...cost } of costs)
    await settlement.recordMoneyOut({ ...cost, amountKobo: naira * KOBO_PER_NAIRA, commandId: newId() });
}

export async function payInvoice(market: Market, trade: Trade, dispatch: PastDispatch): Promise<void> {
  const settlement = market.services.settlement(market.operator);
  const dispatchId = trade.made.get(dispatch);
  if (!dispatchId) throw new Error(`A sample invoice to ${dispatch.buyer} is paid before it is made`);
  const { naira, withheldNaira = 0 } = dispatch.payment ?? {};
  const { outstandingKobo, invoiceNumber } = await settlement.dispatch({ dispatchId });
  const withheldKobo = withheldNaira * KOBO_PER_NAIRA;
  await settlement.recordBuyerPayment({
    dispatchId,
    amountKobo: naira ? naira * KOBO_PER_NAIRA : outstandingKobo - withheldKobo,
    withheldKobo,
    reference: `SAMPLE-TRF-${invoiceNumber}`,
    commandId: newId(),
  });
}
