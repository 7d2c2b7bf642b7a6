import * as z from 'zod';

const port = z.coerce.number().int().min(0).max(65_535);

export const settingsSchema = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: port.default(0),
  SMTP_PORT: port.default(0),
  LOG_LEVEL: z.string().default('warn'),
  PAYSTACK_SECRET_KEY: z.string().min(1),
  TERMII_API_KEY: z.string().min(1),
  /** Left out, no webhook is sent. */
  PAYSTACK_WEBHOOK_URL: z.url().optional(),
  /** Where the keypad's calls go. Left out, there is no keypad. */
  USSD_CALLBACK_URL: z.url().optional(),
  /** Left out, nothing outlives the process. */
  SANDBOX_DATA: z.string().min(1).optional(),
});

export type Settings = z.output<typeof settingsSchema>;
export type GivenSettings = z.input<typeof settingsSchema>;
