import type { stockApi } from '@tunlo/contracts/settlement/stock-api';
import type { Handlers } from '@tunlo/service-kit/http/router';
import type { Context } from '../context.ts';
import { countStock } from './commands/count-stock.ts';
import { moveStock } from './commands/move-stock.ts';
import { depotStock, massBalance, stockMovements, stockTotals } from './queries/stock.ts';
import { publicTrace, tracedLoads } from './queries/trace.ts';

export function stockHandlers(context: Context): Handlers<typeof stockApi> {
  return {
    stockTotals: (_, { caller }) => stockTotals(context, caller),
    depotStock: ({ depotId }, { caller }) => depotStock(context, caller, depotId),
    stockMovements: (input, { caller }) => stockMovements(context, caller, input),
    countStock: (input, { caller }) => countStock(context, input, caller),
    moveStock: (input, { caller }) => moveStock(context, input, caller),
    massBalance: (input, { caller }) => massBalance(context, caller, input),
    trace: ({ token }) => publicTrace(context, token),
    tracedLoads: (input, { caller }) => tracedLoads(context, caller, input),
  };
}
