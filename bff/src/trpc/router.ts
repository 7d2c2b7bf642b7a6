import { accountRouter } from './account.ts';
import { agentsRouter } from './agents.ts';
import { router } from './base.ts';
import { binRouter } from './bin.ts';
import { buyingRouter } from './buying.ts';
import { catalogueRouter } from './catalogue.ts';
import { collectionsRouter } from './collections.ts';
import { disputesRouter } from './disputes.ts';
import { inboxRouter } from './inbox.ts';
import { liveRouter } from './live.ts';
import { loadsRouter } from './loads.ts';
import { operatorRouter } from './operator/router.ts';
import { paymentRouter } from './payment.ts';
import { receiptsRouter } from './receipts.ts';
import { sessionRouter } from './session.ts';
import { walkInRouter } from './walk-in.ts';

export const appRouter = router({
  session: sessionRouter,
  live: liveRouter,
  account: accountRouter,
  catalogue: catalogueRouter,
  bin: binRouter,
  buying: buyingRouter,
  collections: collectionsRouter,
  walkIn: walkInRouter,
  receipts: receiptsRouter,
  disputes: disputesRouter,
  loads: loadsRouter,
  agents: agentsRouter,
  payment: paymentRouter,
  inbox: inboxRouter,
  operator: operatorRouter,
});

export type AppRouter = typeof appRouter;
