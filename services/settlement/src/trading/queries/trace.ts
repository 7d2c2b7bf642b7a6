import type { Caller } from '@tunlo/contracts/caller';
import { mapPage, type Page, type PageRequest, pageOf } from '@tunlo/contracts/page';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import type { TracedLoad, TraceView } from '@tunlo/contracts/settlement/stock';
import { lagosDay } from '@tunlo/units/time';
import type { Context } from '../../context.ts';
import { allocate, loadsDrawnOn, type Share, summarise, type Trace } from '../domain/trace.ts';
import { readableDepot } from './stock.ts';

async function findTrace({ store }: Context, token: string): Promise<Trace> {
  const trace = await store.stock.traces.get(token);
  if (!trace) throw refuseCommonly('notFound');
  return trace;
}

/** Worked out when it is read, so that it follows a receipt that is corrected later. */
async function sharesOf(
  { store }: Context,
  trace: Trace,
  loads: readonly { loadId: string }[],
): Promise<Share[]> {
  const intakes = await store.stock.intakes.byIds(loads.map(({ loadId }) => loadId));
  return allocate(trace, intakes, await store.sales.byIds(intakes.flatMap(({ binIds }) => binIds)));
}

export async function publicTrace(context: Context, token: string): Promise<TraceView> {
  const { depots, business } = context.store;
  const trace = await findTrace(context, token);
  return {
    businessName: (await business.get()).name,
    invoiceNumber: trace.invoiceNumber,
    day: lagosDay(trace.at),
    ...(trace.cancelledAt && { cancelledOn: lagosDay(trace.cancelledAt) }),
    depotName: (await depots.named(trace.depotId)).name,
    ...summarise(trace, await sharesOf(context, trace, loadsDrawnOn(trace))),
  };
}

export async function tracedLoads(
  context: Context,
  reader: Caller,
  { token, cursor, limit }: PageRequest & { token: string },
): Promise<Page<TracedLoad>> {
  const trace = await findTrace(context, token);
  await readableDepot(context, reader, trace.depotId);
  const all = loadsDrawnOn(trace);
  const start = all.findIndex(({ loadId }) => loadId === cursor) + 1;
  const page = pageOf(all.slice(start, start + limit + 1), limit, ({ loadId }) => loadId);
  const shares = await sharesOf(context, trace, page.items);
  return mapPage(page, (load) => ({
    ...load,
    sales: shares
      .filter(({ intake }) => intake.id === load.loadId)
      .map(({ sale, line, weightGrams }) => ({
        binId: sale.binId,
        number: sale.number,
        productId: line.productId,
        names: line.names,
        ...sale.place,
        weightGrams,
      })),
  }));
}
