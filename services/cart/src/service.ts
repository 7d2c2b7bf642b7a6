import { type CartApi, cartApi } from '@tunlo/contracts/cart/api';
import { refuse } from '@tunlo/contracts/cart/refusals';
import { MAX_UPLOAD_BODY_BYTES } from '@tunlo/contracts/catalogue/api';
import { defineService, type Kit, type Wiring } from '@tunlo/service-kit/kit';
import { keyedMutex } from '@tunlo/service-kit/mutex';
import { openThrottle } from '@tunlo/service-kit/throttle';
import type { Cart } from './cart.ts';
import { keepProjections } from './consumers/keep-projections.ts';
import { onPayoutChanged } from './consumers/on-payout-changed.ts';
import { onProductChanged } from './consumers/on-product-changed.ts';
import { onUserErased } from './consumers/on-user-erased.ts';
import { onWalkInCodeSent } from './consumers/on-walk-in-code-sent.ts';
import { openDisputes } from './disputes/store.ts';
import { disputeStates, onAwardChanged, waitingDisputesJob } from './disputes/upkeep.ts';
import { passTimeJob, storageRateJob, suspensionsJob } from './jobs.ts';
import { binStates } from './queries/state.ts';
import { handlersOf } from './router.ts';
import { type Settings, settings, termsOf } from './settings.ts';
import { openBinLists } from './store/bin-lists.ts';
import { openBinRows } from './store/bin-rows.ts';
import { openBins } from './store/bins.ts';
import { noteEarlierDeductions, openDeductions } from './store/deductions.ts';
import { openDoors } from './store/doors.ts';
import { openLoads } from './store/loads.ts';
import { openLockOuts } from './store/lock-outs.ts';
import { openProjections } from './store/projections.ts';
import { openRates } from './store/rates.ts';
import { openScreens } from './store/screens.ts';
import { openTraders } from './store/traders.ts';
import { openWalkIns } from './store/walk-ins.ts';
import { openWaybills } from './store/waybills.ts';

const LONGEST_QUEUE = 100;

export const cartService = defineService({
  name: 'cart',
  api: cartApi,
  settings,
  bodyLimitBytes: MAX_UPLOAD_BODY_BYTES,
  migrations: [noteEarlierDeductions],
  wire(kit: Kit<Settings>): Wiring<CartApi> {
    const rows = openBinRows(kit.db);
    const cart: Cart = {
      ...kit,
      ...openProjections(kit.db),
      terms: termsOf(kit.settings),
      withLock: keyedMutex(LONGEST_QUEUE, () => refuse('busy')),
      bins: openBins(rows),
      lists: openBinLists(rows),
      deductions: openDeductions(kit.db),
      doors: openDoors(kit.db),
      disputes: openDisputes(kit.db),
      loads: openLoads(kit.db),
      waybills: openWaybills(kit.db),
      rates: openRates(kit.db),
      walkIns: openWalkIns(rows),
      lockOuts: openLockOuts(kit.db),
      screens: openScreens(kit.db),
      ussdCode: kit.settings.USSD_CODE,
      traders: openTraders(kit.db),
      throttle: openThrottle(kit),
    };
    return {
      handlers: handlersOf(cart),
      consumers: [
        ...keepProjections(cart),
        onProductChanged(cart),
        onPayoutChanged(cart),
        onAwardChanged(cart),
        onUserErased(cart),
        onWalkInCodeSent(cart),
      ],
      jobs: [passTimeJob(cart), suspensionsJob(cart), storageRateJob(cart), waitingDisputesJob(cart)],
      state: [binStates(cart), disputeStates(cart)],
    };
  },
});
