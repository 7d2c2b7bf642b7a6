import { type CartApi, cartApi } from '@tunlo/contracts/cart/api';
import { refuse } from '@tunlo/contracts/cart/refusals';
import { defineService, type Kit, type Wiring } from '@tunlo/service-kit/kit';
import { openCounters } from '@tunlo/service-kit/store/counters';
import { takeTurns } from '@tunlo/service-kit/turns';
import type { Cart } from './cart.ts';
import { keepCopies } from './consumers/keep-copies.ts';
import { onPayoutChanged } from './consumers/on-payout-changed.ts';
import { onUserErased } from './consumers/on-user-erased.ts';
import { passTimeJob, suspensionsJob } from './jobs.ts';
import { handlersOf } from './router.ts';
import { type Settings, settings, termsOf } from './settings.ts';
import { openBinLists } from './store/bin-lists.ts';
import { openBinRows } from './store/bin-rows.ts';
import { openBins } from './store/bins.ts';
import { openCartCopies } from './store/copies.ts';
import { openLoads } from './store/loads.ts';
import { openWalkIns } from './store/walk-ins.ts';

const LONGEST_QUEUE = 100;

export const cartService = defineService({
  name: 'cart',
  api: cartApi,
  settings,
  wire(kit: Kit<Settings>): Wiring<CartApi> {
    const rows = openBinRows(kit.db);
    const cart: Cart = {
      ...kit,
      ...openCartCopies(kit.db),
      terms: termsOf(kit.settings),
      inTurn: takeTurns(LONGEST_QUEUE, () => refuse('busy')),
      bins: openBins(rows),
      lists: openBinLists(rows),
      loads: openLoads(kit.db),
      walkIns: openWalkIns(rows),
      counters: openCounters(kit.db),
    };
    return {
      handlers: handlersOf(cart),
      consumers: [...keepCopies(cart), onPayoutChanged(cart), onUserErased(cart)],
      jobs: [passTimeJob(cart), suspensionsJob(cart)],
    };
  },
});
