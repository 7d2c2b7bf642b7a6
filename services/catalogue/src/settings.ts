import { keylessServiceSettings } from '@tunlo/service-kit/settings';

/** The catalogue has no settings of its own, and keeps no secrets. */
export const settings = keylessServiceSettings;
