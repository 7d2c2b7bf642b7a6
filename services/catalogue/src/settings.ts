import { serviceSettings } from '@tunlo/service-kit/settings';

/** The catalogue has no settings of its own. */
export const settings = serviceSettings;
