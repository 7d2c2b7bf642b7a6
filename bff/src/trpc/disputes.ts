import { router } from './base.ts';
import { forward } from './forward.ts';

export const disputesRouter = router({
  ofSale: forward('cart', 'saleDisputes'),
  open: forward('cart', 'openDispute'),
  answerCash: forward('cart', 'answerCash'),
  get: forward('cart', 'dispute'),
  write: forward('cart', 'addDisputeNote'),
  addPhoto: forward('cart', 'addDisputePhoto'),
  photo: forward('cart', 'disputePhoto'),
});
