import { ussdSecret } from '@tunlo/contracts/ussd';
import {
  flag,
  httpUrl,
  listSetting,
  processSettings,
  serviceUrlSettings,
  wholeSetting,
} from '@tunlo/service-kit/settings';
import * as z from 'zod';

export const bffSettings = processSettings.extend({
  ...serviceUrlSettings.shape,
  /** The address that people open. With https, cookies are sent over https alone. */
  PUBLIC_URL: httpUrl,
  /** The folder of the built web client. */
  WEB_ROOT: z.string(),
  /** How many proxies stand in front, each adding to X-Forwarded-For. */
  TRUSTED_PROXIES: wholeSetting(0),
  /** Other sites whose pages may call the REST API, or `*` for any. */
  API_ALLOWED_ORIGINS: listSetting(z.union([z.literal('*'), httpUrl])).default([]),
  /** One user's calls to one replica. A person at work makes under a hundred. */
  USER_LIMIT_PER_MINUTE: wholeSetting(6000, 1),
  /** Unset, there is no USSD menu. */
  USSD_SECRET: ussdSecret.optional(),
  TUNLO_DEMO: flag,
  SANDBOX_URL: httpUrl.optional(),
});
export type BffSettings = z.output<typeof bffSettings>;
