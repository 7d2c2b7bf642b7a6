import { depotNameIn, workplacesOf } from '@tunlo/contracts/agent/depots';
import type { Caller } from '@tunlo/contracts/caller';
import type { Days } from '@tunlo/contracts/days';
import { mapPage, type Page, type PageRequest } from '@tunlo/contracts/page';
import type {
  BalanceRow,
  DepotStock,
  DepotTotal,
  MassBalance,
  MovementView,
  StockLine,
} from '@tunlo/contracts/settlement/stock';
import type { NamedDepot } from '@tunlo/service-kit/store/depots';
import { addDays, lagosDay } from '@tunlo/units/time';
import { GRAMS_PER_KG } from '@tunlo/units/weight';
import type { Context } from '../../context.ts';
import { balanceOf, isBlank, sumOfBalances } from '../domain/mass-balance.ts';
import type { FlowTotal } from '../domain/movement.ts';
import { atAverage, type Holding, holdingId, totalOf } from '../domain/stock.ts';
import type { MovementFilter } from '../store/movements.ts';

/** A clerk reads only where they work. */
export function readableDepot({ store }: Context, reader: Caller, depotId: string): Promise<NamedDepot> {
  return reader.staff === 'clerk' ? store.depots.workplace(reader, depotId) : store.depots.named(depotId);
}

async function readableHoldings(context: Context, reader: Caller, depotId?: string): Promise<Holding[]> {
  const { stock, depots } = context.store;
  if (depotId) await readableDepot(context, reader, depotId);
  const own = reader.staff === 'clerk' ? workplacesOf(reader, await depots.all()) : null;
  return (await stock.holdings.of(depotId))
    .filter((holding) => !own || own.includes(holding.depotId))
    .sort((a, b) => a.depotId.localeCompare(b.depotId) || a.names.en.localeCompare(b.names.en));
}

export async function stockTotals(context: Context, reader: Caller): Promise<DepotTotal[]> {
  const holdings = await readableHoldings(context, reader);
  return [...new Set(holdings.map(({ depotId }) => depotId))].map((depotId) => {
    const own = holdings.filter((holding) => holding.depotId === depotId);
    return { depotId, ...totalOf(own), openingCount: own.filter(({ isOpening }) => isOpening).length };
  });
}

function stockLine(holding: Holding): StockLine {
  const { productId, names, weightGrams, valueKobo, countedAt, isOpening } = holding;
  const averageKoboPerKg = weightGrams > 0 ? atAverage(holding, GRAMS_PER_KG).valueKobo : null;
  return { productId, names, weightGrams, valueKobo, averageKoboPerKg, countedAt, isOpening };
}

export async function depotStock(context: Context, reader: Caller, depotId: string): Promise<DepotStock> {
  const holdings = await readableHoldings(context, reader, depotId);
  return {
    depot: await context.store.depots.named(depotId),
    lines: holdings.map(stockLine),
    total: totalOf(holdings),
  };
}

export async function stockMovements(
  context: Context,
  reader: Caller,
  { cursor, limit, ...filter }: MovementFilter & PageRequest,
): Promise<Page<MovementView>> {
  await readableDepot(context, reader, filter.depotId);
  const depots = await context.store.depots.all();
  return mapPage(await context.store.stock.movements.page(filter, { cursor, limit }), (movement) => {
    const otherDepotName = movement.otherDepotId && depotNameIn(depots, movement.otherDepotId);
    return otherDepotName ? { ...movement, otherDepotName } : movement;
  });
}

function byHolding(totals: readonly FlowTotal[]): Map<string, FlowTotal[]> {
  const groups = new Map<string, FlowTotal[]>();
  for (const total of totals) {
    const id = holdingId(total.depotId, total.productId);
    groups.set(id, [...(groups.get(id) ?? []), total]);
  }
  return groups;
}

export function massBalance(
  context: Context,
  reader: Caller,
  { depotId, from, to }: Days & { depotId?: string },
): Promise<MassBalance> {
  const { stock, depots } = context.store;
  const isOpenEnded = !to || to > lagosDay(context.clock.now());
  const dayAfter = isOpenEnded ? undefined : addDays(to, 1);
  // In a transaction for its snapshot: both ends are read as of one moment.
  return context.transact(async () => {
    const holdings = await readableHoldings(context, reader, depotId);
    const known = await depots.all();
    const atStart = byHolding(from ? await stock.movements.totalsBefore(from) : []);
    const atEnd = byHolding(await stock.movements.totalsBefore(dayAfter));
    const rows = holdings
      .map(
        ({ id, depotId, productId, names }): BalanceRow => ({
          depotId,
          depotName: depotNameIn(known, depotId) ?? '',
          productId,
          names,
          ...balanceOf(atStart.get(id) ?? [], atEnd.get(id) ?? []),
        }),
      )
      .filter((row) => !isBlank(row));
    return { rows, total: sumOfBalances(rows) };
  });
}
