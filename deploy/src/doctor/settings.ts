import { httpUrl, listSetting } from '@tunlo/service-kit/settings';
import * as z from 'zod';
import { databaseSettings } from '../database/settings.ts';

/** Beside those of any command that calls the services. The providers' keys stay with the services that use them. */
export const doctorSettings = z.object({
  BFF_URLS: listSetting(httpUrl).default([]),
  MONGODB_URL: databaseSettings.shape.MONGODB_URL.optional(),
  NATS_MONITOR_URLS: listSetting(httpUrl).default([]),
});
