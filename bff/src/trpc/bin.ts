import { router } from './base.ts';
import { forward } from './forward.ts';

/** The seller's side of a sale. */
export const binRouter = router({
  mine: forward('cart', 'myBin'),
  get: forward('cart', 'bin'),
  history: forward('cart', 'sellHistory'),
  earnings: forward('cart', 'earnings'),
  setLine: forward('cart', 'setLine'),
  removeLine: forward('cart', 'removeLine'),
  clear: forward('cart', 'clear'),
  repeatLast: forward('cart', 'repeatLast'),
  quote: forward('cart', 'quote'),
  submit: forward('cart', 'submit'),
  withdraw: forward('cart', 'withdraw'),
  sell: forward('cart', 'sell'),
});
