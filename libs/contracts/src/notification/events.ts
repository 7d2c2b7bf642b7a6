import * as z from 'zod';
import { defineEvent } from '../event.ts';
import { instant } from '../event-fields.ts';

export const NotificationCreated = defineEvent(
  'notification',
  'NotificationCreated',
  z.object({ notificationId: z.string(), userId: z.string(), code: z.string() }),
);

/** The SMS provider has taken a walk-in's code. `expiresAt` tells one `WalkInCodeIssued` of the bin from another. */
export const WalkInCodeSent = defineEvent(
  'notification',
  'WalkInCodeSent',
  z.object({ binId: z.string(), expiresAt: instant }),
);
