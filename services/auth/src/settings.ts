import { createPublicKey } from 'node:crypto';
import { ussdSecret } from '@tunlo/contracts/ussd';
import { flag, privateKeySetting, serviceSettings } from '@tunlo/service-kit/settings';
import * as z from 'zod';

type KeyPair = { JWT_PRIVATE_KEY: string; JWT_PUBLIC_KEY: string };

function keysMatch({ JWT_PRIVATE_KEY, JWT_PUBLIC_KEY }: KeyPair): boolean {
  return createPublicKey(JWT_PRIVATE_KEY).equals(createPublicKey(JWT_PUBLIC_KEY));
}

export const authSettings = serviceSettings
  .extend({
    JWT_PRIVATE_KEY: privateKeySetting,
    /** Unset, there is none: a whole mobile network can share one address. */
    ADDRESS_LIMIT_PER_HOUR: z.coerce.number().int().min(1).optional(),
    STAFF_SECOND_FACTOR: z.enum(['optional', 'required']).default('optional'),
    /** Unset, staff stay signed in as long as anyone. */
    STAFF_IDLE_MINUTES: z.coerce.number().int().min(1).optional(),
    REFUSE_COMMON_PASSWORDS: flag,
    /** The BFF's. Unset, nobody is known by their number alone. */
    USSD_SECRET: ussdSecret.optional(),
  })
  .refine(keysMatch, {
    path: ['JWT_PRIVATE_KEY'],
    error: 'expected the other half of JWT_PUBLIC_KEY',
    when: ({ issues }: z.core.ParsePayload): boolean => issues.length === 0,
  });

export type AuthSettings = z.output<typeof authSettings>;
