import { router } from './base.ts';
import { forward } from './forward.ts';

/** An agent's visits to sellers. One is asked for with `bin.submit`. */
export const collectionsRouter = router({
  arrange: forward('cart', 'arrange'),
  lastDoor: forward('cart', 'lastDoor'),
  rounds: forward('cart', 'rounds'),
});
