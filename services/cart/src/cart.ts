import type { CartApi } from '@tunlo/contracts/cart/api';
import type { ParsedInputOf } from '@tunlo/contracts/procedure';
import type { Kit } from '@tunlo/service-kit/kit';
import type { KeyedMutex } from '@tunlo/service-kit/mutex';
import type { Throttle } from '@tunlo/service-kit/throttle';
import type { Disputes } from './disputes/store.ts';
import type { Terms } from './domain/context.ts';
import type { BinLists } from './store/bin-lists.ts';
import type { Bins } from './store/bins.ts';
import type { Deductions } from './store/deductions.ts';
import type { Doors } from './store/doors.ts';
import type { Loads } from './store/loads.ts';
import type { LockOuts } from './store/lock-outs.ts';
import type { Projections } from './store/projections.ts';
import type { Rates } from './store/rates.ts';
import type { Screens } from './store/screens.ts';
import type { Traders } from './store/traders.ts';
import type { WalkIns } from './store/walk-ins.ts';
import type { Waybills } from './store/waybills.ts';

/** What commands, queries, consumers and jobs work with. */
export type Cart = Pick<
  Kit,
  'clock' | 'log' | 'transact' | 'invalidate' | 'wake' | 'sealer' | 'isErased' | 'forget'
> &
  Projections & {
    terms: Terms;
    withLock: KeyedMutex;
    bins: Bins;
    lists: BinLists;
    deductions: Deductions;
    doors: Doors;
    disputes: Disputes;
    loads: Loads;
    waybills: Waybills;
    rates: Rates;
    walkIns: WalkIns;
    lockOuts: LockOuts;
    screens: Screens;
    ussdCode: string | undefined;
    traders: Traders;
    throttle: Throttle;
  };

export type Input<Name extends keyof CartApi> = ParsedInputOf<CartApi[Name]>;
