import { router, userProcedure } from './base.ts';

export const liveRouter = router({
  /** Names the parts of the user's screens that have gone stale. It carries no data. */
  changes: userProcedure.subscription(({ ctx, signal }) => ctx.edge.live.listen(ctx.caller, signal)),
});
