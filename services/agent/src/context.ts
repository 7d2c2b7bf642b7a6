import type { Kit } from '@tunlo/service-kit/kit';
import type { Store } from './store/store.ts';

/** What commands, queries and consumers work with. */
export type Context = Store &
  Pick<Kit, 'clock' | 'sealer' | 'transact' | 'isErased'> & { uniqueIdentities: boolean };
