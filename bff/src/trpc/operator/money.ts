import { mapPage } from '@tunlo/contracts/page';
import { settlementApi } from '@tunlo/contracts/settlement/api';
import { namePeopleIfUp, withPerson } from '../../flows/name-people.ts';
import { checked, operatorProcedure, router } from '../base.ts';
import { forward } from '../forward.ts';

export const moneyRouter = router({
  overview: forward('settlement', 'overview'),
  position: forward('settlement', 'position'),
  duesByStatus: operatorProcedure
    .input(checked(settlementApi.duesByStatus.input))
    .query(async ({ ctx: { services }, input }) => {
      const page = await services.settlement.duesByStatus(input);
      const personOf = await namePeopleIfUp(
        services,
        page.items.flatMap((due) => [due.payeeId, due.agentId]),
      );
      const named = mapPage(page, (due) => ({
        ...due,
        person: personOf(due.payeeId),
        agent: personOf(due.agentId),
      }));
      return { ...named, totals: page.totals };
    }),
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
  clearExposure: forward('settlement', 'clearExposure'),
  sharedAccounts: forward('settlement', 'sharedAccounts'),
  checkSharedAccount: forward('settlement', 'checkSharedAccount'),
  createBatch: forward('settlement', 'createBatch'),
  batches: forward('settlement', 'batches'),
  batchRows: forward('settlement', 'batchRows'),
  recordPayoutPaid: forward('settlement', 'recordPayoutPaid'),
  recordPayoutFailed: forward('settlement', 'recordPayoutFailed'),
  correctPayout: forward('settlement', 'correctPayout'),
  findPayouts: operatorProcedure
    .input(checked(settlementApi.findPayouts.input))
    .query(async ({ ctx: { services }, input }) =>
      withPerson(services, await services.settlement.findPayouts(input), ({ payeeId }) => payeeId),
    ),
  strayTransfers: forward('settlement', 'strayTransfers'),
  writeOffStray: forward('settlement', 'writeOffStray'),
  lastReconciliation: forward('settlement', 'lastReconciliation'),
});
