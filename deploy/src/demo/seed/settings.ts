import { type Environment, privateKeySetting } from '@tunlo/service-kit/settings';
import * as z from 'zod';

/** The seed also hands its environment to the services that it runs, which read their own settings from it. */
export const seedSettings = z.object({ JWT_PRIVATE_KEY: privateKeySetting, SAMPLES_DIR: z.string() });
export type SeedSettings = z.output<typeof seedSettings>;

/**
 * The sample past is lived under these, whatever the demo is started with: a limit, a minimum or a deadline of the
 * user's own could keep a sample sale from ever being paid. An empty setting takes its default.
 */
export const pastRules: Environment = {
  STORAGE_RATE_NAIRA: '',
  BIN_EXPIRY_DAYS: '',
  PAYSTACK_TIMEOUT_MS: '',
  PAYOUT_MINIMUM_NAIRA: '',
  STAFF_DAILY_LIMIT_NAIRA: '',
  VERIFIED_AGENT_LIMIT_NAIRA: '',
  WITHHOLDING_TAX_MAX_PERCENT: '',
  UNVERIFIED_AGENT_LIMIT_NAIRA: '50000',
};
