import { depotNameIn } from '@tunlo/contracts/agent/depots';
import type { Phrase } from '@tunlo/units/phrase';
import type { Context } from '../../context.ts';
import { figureId } from '../../domain/figures.ts';
import { compareHoldings, compareLoad, compareWithLedger, notStocked } from '../domain/stock-differences.ts';

export type ReceivedSale = { binId: string; saleNumber: string; loadId: string };

/** By bin id. A load's differences are told once, with the first of its sales. Call it in a transaction. */
export async function receiptDifferences(
  { store }: Context,
  sales: readonly ReceivedSale[],
): Promise<Map<string, Phrase[]>> {
  const loadIds = [...new Set(sales.map(({ loadId }) => loadId))];
  const loads = new Map((await store.loads.byIds(loadIds)).map((load) => [load.id, load]));
  const intakes = new Map((await store.stock.intakes.byIds(loadIds)).map((intake) => [intake.id, intake]));
  const movements = await store.stock.movements.ofSources(loadIds);

  function differencesOf({ binId, saleNumber, loadId }: ReceivedSale): Phrase[] {
    const [load, intake] = [loads.get(loadId), intakes.get(loadId)];
    if (!intake?.binIds.includes(binId)) return [notStocked(saleNumber)];
    if (!load) return [];
    loads.delete(loadId);
    const own = movements.filter(({ sourceId }) => sourceId === loadId);
    return compareLoad(load, intake, own, saleNumber);
  }
  return new Map(sales.map((sale) => [sale.binId, differencesOf(sale)]));
}

/** Stock against its running totals and the ledger. A full check adds up every movement too. */
export function stockDifferences({ store, transact }: Context, isFull: boolean): Promise<Phrase[]> {
  const { holdings, movements } = store.stock;
  // In a transaction for its snapshot.
  return transact(async () => {
    const all = await holdings.of();
    const depots = await store.depots.all();
    const nameOf = (depotId: string): string => depotNameIn(depots, depotId) ?? depotId;
    const fromTotals = compareHoldings(all, await movements.totalsBefore(), nameOf);
    const isRecounted = isFull && fromTotals.length === 0;
    return [
      ...(isRecounted ? compareHoldings(all, await movements.recount(), nameOf) : fromTotals),
      ...compareWithLedger(all, await store.figures.koboNow(figureId('balance', 'goodsReceived'))),
    ];
  });
}
