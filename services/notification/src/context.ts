import type { Kit } from '@tunlo/service-kit/kit';
import type { Tell } from './sending/tell.ts';
import type { Settings } from './settings.ts';
import type { Store } from './store/store.ts';

export type Context = Kit<Settings> & { store: Store; tell: Tell };
