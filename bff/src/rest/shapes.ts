import { sides } from '@tunlo/contracts/cart/collection';
import { disputeKinds, disputeStatuses } from '@tunlo/contracts/cart/disputes';
import * as z from 'zod';
import { businessShapes } from './shapes/business.ts';
import { id, naira } from './shapes/fields.ts';
import { marketShapes } from './shapes/market.ts';

/** The replies that have a name in the OpenAPI document. */
export const shapes = {
  ...marketShapes,
  ...businessShapes,

  dispute: z.object({
    id,
    bin: id,
    kind: z.enum(disputeKinds),
    status: z.enum(disputeStatuses).describe('It stays `open` while its award waits for approval.'),
    opened_by: z.enum(sides),
    date: z.string().describe('ISO 8601: when it was opened.'),
  }),

  approval: z.object({
    id,
    asked_by: id.describe("A user's id."),
    action: z
      .string()
      .describe(
        'Such as `receipt`, `release`, `void`, `limit`, `verification`, `dispatch` or `appointment`.',
      ),
    amount: naira.describe('What waits for it, in naira with two decimals. An appointment has 0.00.'),
    date: z.string().describe('ISO 8601: when it was asked for.'),
  }),

  error: z.object({
    error: z.string(),
    second_factor: z
      .literal(true)
      .optional()
      .describe('At login: the password is right, and a good `code` is needed.'),
  }),
  fieldErrors: z.record(z.string(), z.array(z.string())).describe('Messages by the field that they concern.'),
};

export type Shape<Name extends keyof typeof shapes> = z.output<(typeof shapes)[Name]>;

export const message = z.object({ message: z.string() });
export const success = z.object({ success: z.string() });
