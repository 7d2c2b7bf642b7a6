import { router, userProcedure } from './base.ts';
import { forward } from './forward.ts';

export const paymentRouter = router({
  banks: forward('settlement', 'banks', userProcedure),
  lookUpAccount: forward('settlement', 'lookUpAccount'),
  accounts: forward('settlement', 'accounts'),
  addAccount: forward('settlement', 'addAccount'),
  preferAccount: forward('settlement', 'preferAccount'),
  deleteAccount: forward('settlement', 'deleteAccount'),
  myDues: forward('settlement', 'myDues'),
  redirectDue: forward('settlement', 'redirectDue'),
  myEarnings: forward('settlement', 'myEarnings'),
  myLimit: forward('settlement', 'myLimit'),
  transferMinimum: forward('settlement', 'transferMinimum'),
  wouldHold: forward('settlement', 'wouldHold'),
});
