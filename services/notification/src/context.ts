import type { Kit } from '@tunlo/service-kit/kit';
import type { Throttle } from '@tunlo/service-kit/throttle';
import type { Providers } from './channels/providers.ts';
import type { Settings } from './settings.ts';
import type { Store } from './store/store.ts';

export type Context = Kit<Settings> & { store: Store; throttle: Throttle; providers: Providers };
