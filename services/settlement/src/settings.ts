import {
  httpUrl,
  nairaSetting,
  optionalNairaSetting,
  serviceSettings,
  wholeSetting,
} from '@tunlo/service-kit/settings';
import * as z from 'zod';

export const settingsSchema = serviceSettings
  .extend({
    PAYOUT_PROVIDER: z.enum(['paystack', 'manual']),
    PAYSTACK_URL: httpUrl.default('https://api.paystack.co'),
    PAYSTACK_SECRET_KEY: z.string().optional(),
    PAYSTACK_TIMEOUT_MS: wholeSetting(10_000, 1),
    PAYOUT_MINIMUM_NAIRA: nairaSetting(100),
    UNVERIFIED_AGENT_LIMIT_NAIRA: nairaSetting(0),
    VERIFIED_AGENT_LIMIT_NAIRA: nairaSetting(500_000),
    SHORTFALL_HOLD_PERCENT: z.coerce.number().min(0).max(100).default(5),
    SHORTFALL_HOLD_NAIRA: nairaSetting(5_000),
    WITHHOLDING_TAX_MAX_PERCENT: z.coerce.number().min(0).max(100).default(5),
    STAFF_DAILY_LIMIT_NAIRA: optionalNairaSetting,
  })
  .refine((settings) => settings.PAYOUT_PROVIDER === 'manual' || settings.PAYSTACK_SECRET_KEY !== undefined, {
    path: ['PAYSTACK_SECRET_KEY'],
  });

export type Settings = z.output<typeof settingsSchema>;
