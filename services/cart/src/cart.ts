import type { CartApi } from '@tunlo/contracts/cart/api';
import type { ParsedInputOf } from '@tunlo/contracts/procedure';
import type { Kit } from '@tunlo/service-kit/kit';
import type { Counters } from '@tunlo/service-kit/store/counters';
import type { InTurn } from '@tunlo/service-kit/turns';
import type { Terms } from './domain/context.ts';
import type { BinLists } from './store/bin-lists.ts';
import type { Bins } from './store/bins.ts';
import type { CartCopies } from './store/copies.ts';
import type { Loads } from './store/loads.ts';
import type { WalkIns } from './store/walk-ins.ts';

/** What commands, queries, consumers and jobs work with. */
export type Cart = Pick<
  Kit,
  'clock' | 'log' | 'transact' | 'invalidate' | 'wake' | 'sealer' | 'isErased' | 'forget'
> &
  CartCopies & {
    terms: Terms;
    inTurn: InTurn;
    bins: Bins;
    lists: BinLists;
    loads: Loads;
    walkIns: WalkIns;
    counters: Counters;
  };

export type Input<Name extends keyof CartApi> = ParsedInputOf<CartApi[Name]>;
