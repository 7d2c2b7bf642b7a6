import type { settlementApi } from '@tunlo/contracts/settlement/api';
import type { Handlers } from '@tunlo/service-kit/http/router';
import { accountingHandlers } from './accounting/handlers.ts';
import { addAccount, deleteAccount, lookUpAccount, preferAccount } from './commands/accounts.ts';
import {
  cancelDue,
  clearExposure,
  redirectDue,
  releaseDue,
  releaseLoad,
  retryDue,
} from './commands/adjust-dues.ts';
import { checkSharedAccount } from './commands/check-shared-account.ts';
import { correctPayout } from './commands/correct-payout.ts';
import { decideApproval } from './commands/decide-approval.ts';
import { editBusiness } from './commands/edit-business.ts';
import { takeWebhook } from './commands/hear-of-transfers.ts';
import { keepWalkInAccount } from './commands/keep-walk-in-account.ts';
import {
  createBatch,
  readBatch,
  recordPayoutFailed,
  recordPayoutPaid,
  takeBatchFile,
} from './commands/pay-by-hand.ts';
import {
  continueReconciliation,
  noteLedgerChanges,
  reconcileSales,
  runView,
  salesToRecheck,
  startReconciliation,
} from './commands/reconcile.ts';
import { freeRoom, reserveRoom, walkInTransferTerms } from './commands/reserve-room.ts';
import { freezeAgentLimit, setAgentLimit } from './commands/set-agent-limit.ts';
import { setStaffBound } from './commands/set-staff-bound.ts';
import { writeOffStray } from './commands/write-off-stray.ts';
import type { Context } from './context.ts';
import { discharge } from './disputes/discharge.ts';
import { staffBound, waitingApprovals } from './queries/approvals.ts';
import { dialledHolder } from './queries/dialled-holder.ts';
import { duesByStatus } from './queries/dues-by-status.ts';
import { findPayouts } from './queries/find-payouts.ts';
import { inspectProvider } from './queries/inspect-provider.ts';
import { myData } from './queries/my-data.ts';
import { heldLoads, moneyOfSale, strayTransfers } from './queries/operator.ts';
import {
  accountsOf,
  agentMoney,
  duesOf,
  limitOf,
  myEarnings,
  outstandingOf,
  partiesOf,
  wouldHold,
} from './queries/payee.ts';
import { position } from './queries/position.ts';
import { ledgerReport, overview, salesReport, tonnageReport } from './queries/reports.ts';
import { sharedAccounts } from './queries/walk-in-accounts.ts';
import { sellingHandlers } from './trading/selling-handlers.ts';
import { stockHandlers } from './trading/stock-handlers.ts';

export function handlersOf(context: Context): Handlers<typeof settlementApi> {
  const { store } = context;
  return {
    banks: () => context.banks(),
    lookUpAccount: (input, { caller }) => lookUpAccount(context, input, caller),
    accounts: (_, { caller }) => accountsOf(context, caller.userId),
    ussdHolder: (input) => dialledHolder(context, input),
    addAccount: (input, { caller }) => addAccount(context, input, caller),
    preferAccount: (input, { caller }) => preferAccount(context, input, caller),
    deleteAccount: (input, { caller }) => deleteAccount(context, input, caller),
    myDues: (input, { caller }) => duesOf(context, caller.userId, input),
    redirectDue: (input, { caller }) => redirectDue(context, input, caller),
    myEarnings: (_, { caller }) => myEarnings(context, caller.userId),
    myLimit: (_, { caller }) => limitOf(context, caller.userId),
    wouldHold: (input) => wouldHold(context, input),
    transferMinimum: async () => ({ minimumKobo: context.rules.minimumKobo }),
    outstanding: (_, { caller }) => outstandingOf(context, caller.userId),
    myData: (_, { caller }) => myData(context, caller.userId),

    walkInTransferTerms: (_, { caller }) => walkInTransferTerms(context, caller.userId),
    keepWalkInAccount: (input, { caller }) => keepWalkInAccount(context, input, caller),
    reserveRoom: (input, { caller }) => reserveRoom(context, input, caller),
    freeRoom: ({ binId }, { caller }) => freeRoom(context, binId, caller),

    duesByStatus: (input) => duesByStatus(context, input),
    moneyOfSale: ({ binId }, { caller }) => moneyOfSale(context, binId, caller),
    releaseDue: (input, { caller }) => releaseDue(context, input, caller),
    retryDue: (input, { caller }) => retryDue(context, input, caller),
    cancelDue: (input, { caller }) => cancelDue(context, input, caller),
    heldLoads: (input) => heldLoads(context, input),
    releaseLoad: (input, { caller }) => releaseLoad(context, input, caller),
    agentsMoney: async ({ agentIds }) =>
      (await partiesOf(context, agentIds)).map((agent) => agentMoney(context, agent)),
    setAgentLimit: (input, { caller }) => setAgentLimit(context, input, caller),
    freezeAgentLimit: (input, { caller }) => freezeAgentLimit(context, input, caller),
    sharedAccounts: () => sharedAccounts(context),
    checkSharedAccount: (input, { caller }) => checkSharedAccount(context, input, caller),
    clearExposure: (input, { caller }) => clearExposure(context, input, caller),
    discharge: (input, { caller }) => discharge(context, input, caller),
    createBatch: (_, { caller }) => createBatch(context, caller),
    batches: (input) => store.batches.page(input),
    batchRows: (input, { caller }) => readBatch(context, input, caller),
    takeBatchFile: (input, { caller }) => takeBatchFile(context, input, caller),
    recordPayoutPaid: (input, { caller }) => recordPayoutPaid(context, input, caller),
    recordPayoutFailed: (input, { caller }) => recordPayoutFailed(context, input, caller),
    correctPayout: (input, { caller }) => correctPayout(context, input, caller),
    findPayouts: ({ search }) => findPayouts(context, search),
    strayTransfers: (input) => strayTransfers(context, input),
    writeOffStray: (input, { caller }) => writeOffStray(context, input, caller),

    business: () => store.business.get(),
    editBusiness: (input, { caller }) => editBusiness(context, input, caller),

    approvals: (input, { caller }) => waitingApprovals(context, input, caller),
    decideApproval: (input, { caller }) => decideApproval(context, input, caller),
    staffBound: ({ staffId }) => staffBound(context, staffId),
    setStaffBound: (input, { caller }) => setStaffBound(context, input, caller),

    ...stockHandlers(context),
    ...accountingHandlers(context, async () => ({
      underWay: await store.payouts.underWay(),
      strays: await store.strays.open(),
    })),
    ...sellingHandlers(context),
    overview: (input) => overview(context, input),
    position: () => position(context),
    salesReport: (input) => salesReport(context, input),
    ledgerReport: (input) => ledgerReport(context, input),
    tonnageReport: (input) => tonnageReport(context, input),

    startReconciliation: (input) => startReconciliation(context, input),
    noteLedgerChanges: (input) => noteLedgerChanges(context, input),
    salesToRecheck: (input) => salesToRecheck(context, input),
    reconcileSales: (input) => reconcileSales(context, input),
    continueReconciliation: (input) => continueReconciliation(context, input),
    async lastReconciliation() {
      const run = await store.reconciliations.latestFinished();
      return run ? runView(run) : null;
    },

    inspectProvider: (input) => inspectProvider(context, input),
    paystackWebhook: (input) => takeWebhook(context, input),
  };
}
