import { listSetting, serviceSettings } from '@tunlo/service-kit/settings';
import * as z from 'zod';
import { userNames } from './users.ts';

export const databaseSettings = serviceSettings.pick({ MONGODB_URL: true, TUNLO_NAMESPACE: true });

const user = z
  .string()
  .transform((pair: string): string[] => pair.split(/:(.*)/s, 2))
  .pipe(z.tuple([z.enum(userNames), z.string().min(1)], 'expected pairs such as cart:password'));

export const setupSettings = databaseSettings.extend({ MONGODB_USERS: listSetting(user).default([]) });

export const DATABASE_HELP = `It reads MONGODB_URL and TUNLO_NAMESPACE. Without MONGODB_URL it works on the demo that is running in TUNLO_DATA.`;
