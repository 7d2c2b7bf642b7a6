import { depotsApi } from '@tunlo/contracts/agent/depots-api';
import { mapPage } from '@tunlo/contracts/page';
import { tracePath } from '@tunlo/contracts/settlement/stock';
import { stockApi } from '@tunlo/contracts/settlement/stock-api';
import { setDepotClosed } from '../../flows/close-depot.ts';
import { countStock } from '../../flows/count-stock.ts';
import { namePeopleIfUp } from '../../flows/name-people.ts';
import { checked, router, signedInProcedure } from '../base.ts';
import { forward } from '../forward.ts';

const tradeProcedure = signedInProcedure('trade');

export const stockRouter = router({
  depots: forward('agent', 'depots'),
  addDepot: forward('agent', 'addDepot'),
  editDepot: forward('agent', 'editDepot'),
  setClerk: forward('agent', 'setDepotClerk'),
  setClosed: signedInProcedure('operator')
    .input(checked(depotsApi.setDepotClosed.input))
    .mutation(({ ctx, input }) => setDepotClosed(ctx.services, input)),

  totals: forward('settlement', 'stockTotals'),
  ofDepot: forward('settlement', 'depotStock'),
  count: signedInProcedure('staff')
    .input(checked(stockApi.countStock.input))
    .mutation(({ ctx, input }) => countStock(ctx.edge, ctx.services, input)),
  move: forward('settlement', 'moveStock'),
  massBalance: forward('settlement', 'massBalance'),
  movements: tradeProcedure.input(checked(stockApi.stockMovements.input)).query(async ({ ctx, input }) => {
    const page = await ctx.services.settlement.stockMovements(input);
    const personOf = await namePeopleIfUp(
      ctx.services,
      page.items.map(({ staffId }) => staffId ?? null),
    );
    return mapPage(page, (movement) => ({
      ...movement,
      by: personOf(movement.staffId ?? null)?.username ?? null,
    }));
  }),

  trace: tradeProcedure.input(checked(stockApi.trace.input)).query(async ({ ctx, input }) => ({
    ...(await ctx.services.settlement.trace(input)),
    url: ctx.edge.settings.PUBLIC_URL + tracePath(input.token),
  })),
  tracedLoads: forward('settlement', 'tracedLoads'),
});
