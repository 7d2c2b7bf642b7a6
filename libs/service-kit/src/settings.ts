import { createPrivateKey, createPublicKey, type KeyObject } from 'node:crypto';
import { parseMoney } from '@tunlo/units/money';
import * as z from 'zod';

export type Environment = Readonly<Record<string, string | undefined>>;

/** The process cannot start as it is set up. The message says what to change, and needs no stack. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
}

/** Reads a process's settings, or names every one that is missing or wrong. An empty one counts as unset. */
export function readSettings<S extends z.ZodType>(schema: S, environment: Environment): z.output<S> {
  const given: Environment = Object.fromEntries(
    Object.entries(environment).filter(([, value]) => value !== undefined && value.trim() !== ''),
  );
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const lines = result.error.issues.map(({ path, message }: z.core.$ZodIssue): string => {
    const name = String(path[0]);
    return name in given ? `The setting ${name} is wrong: ${message}` : `The setting ${name} is missing`;
  });
  throw new SetupError(lines.join('\n'));
}

export const flag = z.stringbool().default(false);

export const httpUrl = z
  .url({ protocol: /^https?$/ })
  .transform((url: string): string => url.replace(/\/+$/, ''));

export function wholeSetting(fallback: number, least = 0): z.ZodType<number> {
  return z.coerce.number().int().min(least).default(fallback);
}

function readNaira(text: string, context: z.RefinementCtx): number {
  const parsed = parseMoney(text, { allowZero: true });
  if (parsed.ok) return parsed.value;
  context.addIssue('expected an amount of naira, such as 1250.50');
  return z.NEVER;
}

/** Set in naira, and read as kobo. */
export function nairaSetting(fallbackNaira: number): z.ZodType<number> {
  return z.string().default(String(fallbackNaira)).transform(readNaira);
}

export const optionalNairaSetting = z.string().transform(readNaira).optional();

export function listSetting<T>(
  item: z.ZodType<T, string>,
  separator: string | RegExp = /[\s,]+/,
): z.ZodType<T[], string> {
  return z
    .string()
    .transform((text: string): string[] => text.split(separator).filter(Boolean))
    .pipe(z.array(item).min(1));
}

/** A file of settings holds one line for each, so `\n` may stand for the line breaks of a key. */
function pemSetting(read: (pem: string) => KeyObject, label: string): z.ZodType<string, string> {
  return z.string().transform((text: string, context: z.RefinementCtx): string => {
    const pem = text.replaceAll('\\n', '\n');
    const expected = `expected an Ed25519 ${label.toLowerCase()} in PEM form`;
    try {
      if (!pem.includes(label) || read(pem).asymmetricKeyType !== 'ed25519') context.addIssue(expected);
    } catch (error) {
      context.addIssue(`${expected} (${String(error)})`);
    }
    return pem;
  });
}

export const privateKeySetting = pemSetting(createPrivateKey, 'PRIVATE KEY');

const publicKeySetting = pemSetting(createPublicKey, 'PUBLIC KEY');

const keySetting = z.string().refine((key: string): boolean => Buffer.from(key, 'base64').length === 32, {
  error: 'expected 32 random bytes in base64',
});

const replicaUrls = listSetting(httpUrl);

/** Where each service's replicas are, for whoever calls them. */
export const serviceUrlSettings = z.object({
  AUTH_URLS: replicaUrls,
  CATALOGUE_URLS: replicaUrls,
  CART_URLS: replicaUrls,
  AGENT_URLS: replicaUrls,
  SETTLEMENT_URLS: replicaUrls,
  NOTIFICATION_URLS: replicaUrls,
});

/** What the BFF and every service read. */
export const processSettings = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: z.coerce.number().int().min(0).max(65_535),
  LOG_LEVEL: z.enum(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent']).default('info'),
  /** Metrics have a port of their own, which nothing public is routed to. Unset, there are none. */
  METRICS_PORT: z.coerce.number().int().min(1).max(65_535).optional(),
  /** An OpenTelemetry collector that takes OTLP over HTTP. Unset, nothing is traced. */
  OTEL_EXPORTER_OTLP_ENDPOINT: httpUrl.optional(),
  NATS_URL: z.string(),
  JWT_PUBLIC_KEY: publicKeySetting,
  /** The next key or the last, while the signing key is being changed. */
  OTHER_JWT_PUBLIC_KEYS: listSetting(publicKeySetting, ',').default([]),
  TUNLO_NAMESPACE: z
    .string()
    .regex(/^[a-z0-9_-]{1,40}$/i, 'expected at most 40 letters, digits, dashes and underscores')
    .default('tunlo'),
});
export type ProcessSettings = z.output<typeof processSettings>;

/** What every service reads. */
export const keylessServiceSettings = processSettings.extend({
  MONGODB_URL: z.string().regex(/^mongodb(\+srv)?:\/\//, 'expected a mongodb:// address'),
  NATS_REPLICAS: wholeSetting(1, 1),
});

/** What a service that keeps secrets reads. Each extends it with its own. */
export const serviceSettings = keylessServiceSettings.extend({
  SEAL_KEY: keySetting,
  /** The next key or earlier ones, which open and never seal. */
  OTHER_SEAL_KEYS: listSetting(keySetting).default([]),
  FINGERPRINT_KEY: keySetting.optional(),
});
export type ServiceSettings = z.output<typeof keylessServiceSettings> &
  Partial<z.output<typeof serviceSettings>>;
