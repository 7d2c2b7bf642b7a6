import type { Kit } from '@tunlo/service-kit/kit';
import type { Throttle } from '@tunlo/service-kit/throttle';
import type { DefaultLimits } from './domain/party.ts';
import type { ShortfallRules } from './domain/short-load.ts';
import type { BankList } from './providers/bank-list.ts';
import type { Provider } from './providers/provider.ts';
import type { Store } from './store/store.ts';

export const PAYOUTS_JOB = 'payouts';

export type Rules = {
  minimumKobo: number;
  limits: DefaultLimits;
  shortfall: ShortfallRules;
  /** Of an invoice's net, the most that its buyer may withhold as tax. */
  mostWithheldBasisPoints: number;
  /** What one member of staff may let out in 24 hours, unless given another bound. Null is no bound. */
  staffBoundKobo: number | null;
};

export type Context = Omit<Kit, 'settings' | 'db'> & {
  store: Store;
  throttle: Throttle;
  provider: Provider;
  banks: BankList;
  rules: Rules;
  /**
   * Whether this replica may start payouts. Any start may follow a restore, so it is `unchecked` until the
   * provider's latest transfers have been looked up in the books, and `paused` while any is missing there.
   */
  payouts: { state: 'unchecked' | 'paused' | 'open' };
};
