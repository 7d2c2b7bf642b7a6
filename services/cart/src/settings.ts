import {
  nairaSetting,
  optionalNairaSetting,
  serviceSettings,
  wholeSetting,
} from '@tunlo/service-kit/settings';
import { DAY_MS, HOUR_MS } from '@tunlo/units/time';
import * as z from 'zod';
import type { Terms } from './domain/context.ts';

export const settings = serviceSettings.extend({
  /** The agent's profit on each kilogram. */
  STORAGE_RATE_NAIRA: nairaSetting(20),
  PRICE_HOLD_HOURS: wholeSetting(48),
  BIN_EXPIRY_DAYS: wholeSetting(7, 1),
  REMIND_SELLER_HOURS: wholeSetting(24, 1),
  /** Counted from the seller's reminder. */
  ALERT_OPERATOR_HOURS: wholeSetting(48, 1),
  /** The most that a walk-in with no phone, or no SMS, can sell. */
  WALK_IN_NO_CODE_LIMIT_NAIRA: nairaSetting(5000),
  WALK_IN_NO_CODE_DAILY_NAIRA: optionalNairaSetting,
  /** What sellers dial. Its closing `#` may be left out, since that starts a comment in a file of settings. */
  USSD_CODE: z
    .string()
    .regex(/^(\*\d+)+#?$/, 'expected a code such as *384*1234#')
    .transform((code: string): string => code.replace(/#?$/, '#'))
    .optional(),
});
export type Settings = z.output<typeof settings>;

export function termsOf(given: Settings): Terms {
  return {
    storageKoboPerKg: given.STORAGE_RATE_NAIRA,
    priceHoldMs: given.PRICE_HOLD_HOURS * HOUR_MS,
    expiryMs: given.BIN_EXPIRY_DAYS * DAY_MS,
    remindAfterMs: given.REMIND_SELLER_HOURS * HOUR_MS,
    alertAfterMs: given.ALERT_OPERATOR_HOURS * HOUR_MS,
    noCodeLimitKobo: given.WALK_IN_NO_CODE_LIMIT_NAIRA,
    noCodeDailyKobo: given.WALK_IN_NO_CODE_DAILY_NAIRA ?? null,
  };
}
