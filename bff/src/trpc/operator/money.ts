import { router } from '../base.ts';
import { forward } from '../forward.ts';

export const moneyRouter = router({
  overview: forward('settlement', 'overview'),
  position: forward('settlement', 'position'),
  duesByStatus: forward('settlement', 'duesByStatus'),
  moneyOfSale: forward('settlement', 'moneyOfSale'),
  releaseDue: forward('settlement', 'releaseDue'),
  retryDue: forward('settlement', 'retryDue'),
  cancelDue: forward('settlement', 'cancelDue'),
  heldLoads: forward('settlement', 'heldLoads'),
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
