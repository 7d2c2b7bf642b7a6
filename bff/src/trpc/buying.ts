import { router } from './base.ts';
import { forward } from './forward.ts';

/** The agent's side of a sale. */
export const buyingRouter = router({
  pending: forward('cart', 'pending'),
  get: forward('cart', 'bin'),
  purchases: forward('cart', 'purchases'),
  daySummary: forward('cart', 'daySummary'),
  weigh: forward('cart', 'weigh'),
  addLine: forward('cart', 'addLine'),
  rejectLine: forward('cart', 'rejectLine'),
  regradeLine: forward('cart', 'regradeLine'),
  validate: forward('cart', 'validate'),
  offerCash: forward('cart', 'offerCash'),
  confirmCash: forward('cart', 'confirmCash'),
  decline: forward('cart', 'decline'),
  deliver: forward('cart', 'deliver'),
});
