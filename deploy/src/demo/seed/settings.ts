import { privateKeySetting } from '@tunlo/service-kit/settings';
import * as z from 'zod';

/** The seed also hands its environment to the services that it runs, which read their own settings from it. */
export const seedSettings = z.object({ JWT_PRIVATE_KEY: privateKeySetting, SAMPLES_DIR: z.string() });
export type SeedSettings = z.output<typeof seedSettings>;
