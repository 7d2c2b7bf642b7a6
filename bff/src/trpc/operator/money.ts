import { settlementApi } from '@tunlo/contracts/settlement/api';
import { withPerson } from '../../flows/name-people.ts';
import { checked, operatorProcedure, router } from '../base.ts';
import { forward } from '../forward.ts';

export const moneyRouter = router({
  overview: forward('settlement', 'overview'),
  position: forward('settlement', 'position'),
  duesByStatus: operatorProcedure
    .input(checked(settlementApi.duesByStatus.input))
    .query(async ({ ctx: { services }, input }) =>
      withPerson(services, await services.settlement.duesByStatus(input), ({ payeeId }) => payeeId),
    ),
  moneyOfSale: forward('settlement', 'moneyOfSale'),
  releaseDue: forward('settlement', 'releaseDue'),
  retryDue: forward('settlement', 'retryDue'),
  cancelDue: forward('settlement', 'cancelDue'),
  heldLoads: operatorProcedure
    .input(checked(settlementApi.heldLoads.input))
    .query(async ({ ctx: { services }, input }) =>
      withPerson(services, await services.settlement.heldLoads(input), ({ agentId }) => agentId),
    ),
  releaseLoad: forward('settlement', 'releaseLoad'),
  agentsMoney: forward('settlement', 'agentsMoney'),
  setAgentLimit: forward('settlement', 'setAgentLimit'),
  createBatch: forward('settlement', 'createBatch'),
  batches: forward('settlement', 'batches'),
  batchRows: forward('settlement', 'batchRows'),
  recordPayoutPaid: forward('settlement', 'recordPayoutPaid'),
  recordPayoutFailed: forward('settlement', 'recordPayoutFailed'),
  strayTransfers: forward('settlement', 'strayTransfers'),
  writeOffStray: forward('settlement', 'writeOffStray'),
  lastReconciliation: forward('settlement', 'lastReconciliation'),
});
