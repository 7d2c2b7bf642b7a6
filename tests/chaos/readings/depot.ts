import { allItems } from '@tunlo/contracts/page';
import type { DepotReading } from '../checks/evidence.ts';
import type { Depot } from '../workload/depot.ts';

export async function depotReading({ id: depotId, buyerId, operator }: Depot): Promise<DepotReading> {
  const { selling, stock } = operator.api.operator;
  const invoices = await allItems((page) => selling.dispatches.query(page));
  return {
    invoices: invoices.map((invoice) => ({ ...invoice, isOurs: invoice.buyer.id === buyerId })),
    stock: (await stock.ofDepot.query({ depotId })).lines,
    allDepots: await stock.totals.query(),
  };
}
