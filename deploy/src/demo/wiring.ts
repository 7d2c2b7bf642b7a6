import { join } from 'node:path';
import { demoUssd } from '@tunlo/contracts/demo';
import { type ServiceName, serviceNames } from '@tunlo/contracts/services';
import { freePort, LOOPBACK } from '@tunlo/local-servers/ports';
import type { ServerUrls } from '@tunlo/local-servers/servers';
import type { DemoOptions, Scalable } from './options.ts';
import type { Secrets } from './secrets.ts';

export type Settings = Record<string, string>;
export type Role = Scalable | 'sandbox';

/** This code runs from `dist/tunlo.js`, beside the other programs. */
export const DIST = import.meta.dirname;

/** The demo's choices that the environment may overrule. */
export const demoDefaults: Settings = {
  PAYOUT_PROVIDER: 'paystack',
  PAYOUT_MINIMUM_NAIRA: '100',
  UNVERIFIED_AGENT_LIMIT_NAIRA: '50000',
  MAIL_FROM: 'Tunlo <hello@tunlo.example>',
  OPERATOR_EMAIL: 'operator@tunlo.example',
  TERMII_SENDER: 'Tunlo',
  CONTACT_ADDRESS: '1 Sample Street, Ikeja, Lagos',
  CONTACT_PHONE: '+2348000000000',
  USSD_CODE: demoUssd.code,
};

/** A port for each replica. */
export type Ports = Record<Role | 'smtp', [number, ...number[]]>;

export interface Wiring extends ServerUrls {
  readonly options: DemoOptions;
  readonly ports: Ports;
  readonly secrets: Secrets;
  readonly namespace: string;
}

export function localUrl(port: number): string {
  return `http://${LOOPBACK}:${port}`;
}

/** A lone BFF has the public port; several stand behind the balancer, which has it instead. */
export async function pickPorts({ port, replicas }: DemoOptions): Promise<Ports> {
  const pick = (count = 1): Promise<number[]> => Promise.all(Array.from({ length: count }, () => freePort()));
  const services = await Promise.all(serviceNames.map(async (name) => [name, await pick(replicas[name])]));
  const bff = (replicas.bff ?? 1) > 1 ? await pick(replicas.bff) : [port];
  return { ...Object.fromEntries(services), bff, sandbox: [port + 1], smtp: await pick() };
}

/**
 * Who talks to whom, and with which key. The environment can't overrule these, so a demo never reaches a real
 * provider, and each process gets only the secrets that it needs.
 */
export function settingsByRole(wiring: Wiring): Record<Role, Settings> {
  const { options, ports, namespace } = wiring;
  const { JWT_PRIVATE_KEY, JWT_PUBLIC_KEY, SEAL_KEY, PAYSTACK_SECRET_KEY, TERMII_API_KEY } = wiring.secrets;
  const PUBLIC_URL = localUrl(options.port);
  const sandboxUrl = localUrl(ports.sandbox[0]);
  const member = { HOST: LOOPBACK, NATS_URL: wiring.natsUrl, JWT_PUBLIC_KEY, TUNLO_NAMESPACE: namespace };
  const keyless = { ...member, MONGODB_URL: wiring.mongodbUrl };
  const service = { ...keyless, SEAL_KEY };
  return {
    auth: { ...service, JWT_PRIVATE_KEY, USSD_SECRET: demoUssd.secret },
    catalogue: keyless,
    cart: service,
    agent: service,
    settlement: { ...service, PAYSTACK_URL: sandboxUrl, PAYSTACK_SECRET_KEY },
    notification: {
      ...service,
      PUBLIC_URL,
      SMTP_URL: `smtp://tunlo:sandbox@${LOOPBACK}:${ports.smtp[0]}`,
      TERMII_URL: sandboxUrl,
      TERMII_API_KEY,
    },
    bff: {
      ...member,
      ...serviceUrls(ports),
      PUBLIC_URL,
      WEB_ROOT: join(DIST, 'web'),
      USSD_SECRET: demoUssd.secret,
      TUNLO_DEMO: '1',
      SANDBOX_URL: sandboxUrl,
    },
    sandbox: {
      HOST: LOOPBACK,
      SMTP_PORT: String(ports.smtp[0]),
      PAYSTACK_SECRET_KEY,
      TERMII_API_KEY,
      PAYSTACK_WEBHOOK_URL: `${PUBLIC_URL}/webhooks/paystack`,
      USSD_CALLBACK_URL: `${PUBLIC_URL}/ussd/${demoUssd.secret}`,
      SANDBOX_DATA: join(options.dataFolder, 'sandbox', namespace),
    },
  };
}

export function mergedSettings(byRole: Record<Role, Settings>, roles: readonly Role[]): Settings {
  return Object.fromEntries(roles.flatMap((role) => Object.entries(byRole[role])));
}

function serviceUrls(ports: Record<ServiceName, number[]>): Settings {
  return Object.fromEntries(
    serviceNames.map((name) => [`${name.toUpperCase()}_URLS`, ports[name].map(localUrl).join(',')]),
  );
}
