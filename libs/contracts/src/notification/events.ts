import * as z from 'zod';
import { defineEvent } from '../event.ts';

export const NotificationCreated = defineEvent(
  'notification',
  'NotificationCreated',
  z.object({ notificationId: z.string(), userId: z.string(), code: z.string() }),
);
