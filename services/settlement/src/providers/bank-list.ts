import { type Bank, banks, banksFrom } from '@tunlo/nigeria/banks';
import type { Logger } from '@tunlo/service-kit/log';
import { HOUR_MS, MINUTE_MS } from '@tunlo/units/time';
import { LRUCache } from 'lru-cache';
import { type Provider, unlessUnavailable } from './provider.ts';

const KEPT_MS = 6 * HOUR_MS;
/** Anyone may ask for the list, so a provider that is down is not asked again at once. */
const KEPT_AFTER_FAILURE_MS = MINUTE_MS;

export type BankList = () => Promise<readonly Bank[]>;

/** The provider's banks. While it cannot be asked they are those that it last gave, or else the built-in ones. */
export function cacheBanks({ gateway }: Provider, log: Logger): BankList {
  if (!gateway) return async (): Promise<readonly Bank[]> => banks;
  const cache = new LRUCache<'banks', readonly Bank[]>({
    max: 1,
    ttl: KEPT_MS,
    allowStale: true,
    async fetchMethod(_key, last, { options }): Promise<readonly Bank[]> {
      const listed = await unlessUnavailable(gateway.banks(), log);
      if (listed) return banksFrom(listed);
      options.ttl = KEPT_AFTER_FAILURE_MS;
      return last ?? banks;
    },
  });
  return (): Promise<readonly Bank[]> => cache.forceFetch('banks');
}
