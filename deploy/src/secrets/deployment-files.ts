import { type ServiceName, serviceNames } from '@tunlo/contracts/services';
import { reconcilerToken } from '@tunlo/service-kit/tokens';
import { TOOLS_USER } from '../database/users.ts';
import { newKeys, newPassword, newSymmetricKey } from './keys.ts';

/** An empty value is one that only the business can give. */
export type Settings = Record<string, string>;

export interface Addresses {
  readonly publicUrl: string;
  readonly mongodbUrl: string;
  readonly natsUrl: string;
}

function passwordsFor<Name extends string>(names: readonly Name[]): Record<Name, string> {
  return Object.fromEntries(names.map((name) => [name, newPassword()])) as Record<Name, string>;
}

function withUser(url: string, user: string, password: string): string {
  return url.replace('://', `://${user}:${password}@`);
}

/** The settings of each process and server, by its name. Each is given only the secrets that it needs. */
export function deploymentFiles({ publicUrl, mongodbUrl, natsUrl }: Addresses): Record<string, Settings> {
  const { JWT_PRIVATE_KEY, JWT_PUBLIC_KEY, SEAL_KEY } = newKeys();
  const mongodb = passwordsFor([...serviceNames, TOOLS_USER]);
  const nats = passwordsFor([...serviceNames, 'bff', 'cluster']);
  const rootPassword = newPassword();
  const FINGERPRINT_KEY = newSymmetricKey();
  const USSD_SECRET = newPassword();
  const keyless = (name: ServiceName): Settings => ({
    MONGODB_URL: withUser(mongodbUrl, name, mongodb[name]),
    NATS_URL: withUser(natsUrl, name, nats[name]),
    JWT_PUBLIC_KEY,
  });
  const service = (name: ServiceName): Settings => ({ ...keyless(name), SEAL_KEY, FINGERPRINT_KEY });

  return {
    auth: { ...service('auth'), JWT_PRIVATE_KEY, USSD_SECRET },
    catalogue: keyless('catalogue'),
    cart: service('cart'),
    agent: service('agent'),
    settlement: { ...service('settlement'), PAYOUT_PROVIDER: '', PAYSTACK_SECRET_KEY: '' },
    notification: {
      ...service('notification'),
      PUBLIC_URL: publicUrl,
      ...{ SMTP_URL: '', MAIL_FROM: '', OPERATOR_EMAIL: '' },
      ...{ TERMII_URL: '', TERMII_API_KEY: '', TERMII_SENDER: '' },
    },
    bff: { NATS_URL: withUser(natsUrl, 'bff', nats.bff), JWT_PUBLIC_KEY, PUBLIC_URL: publicUrl, USSD_SECRET },
    reconciler: { RECONCILER_TOKEN: reconcilerToken(JWT_PRIVATE_KEY) },
    tools: { JWT_PRIVATE_KEY, MONGODB_URL: withUser(mongodbUrl, TOOLS_USER, mongodb[TOOLS_USER]) },
    edge: { PUBLIC_URL: publicUrl },
    mongodb: {
      MONGO_INITDB_ROOT_USERNAME: 'root',
      MONGO_INITDB_ROOT_PASSWORD: rootPassword,
      REPLICA_SET_KEY: newPassword(),
    },
    'mongodb-setup': {
      MONGODB_URL: withUser(mongodbUrl, 'root', rootPassword),
      MONGODB_USERS: Object.entries(mongodb)
        .map((pair) => pair.join(':'))
        .join(','),
    },
    nats: Object.fromEntries(
      Object.entries(nats).map(([name, password]) => [`${name.toUpperCase()}_PASSWORD`, password]),
    ),
  };
}

/** Unquoted and one to a line, which Compose, Kustomize and Node all read alike. */
export function envFile(settings: Settings): string {
  return Object.entries(settings)
    .map(([name, value]) => `${name}=${value.trim().replaceAll('\n', '\\n')}\n`)
    .join('');
}

/** Makes the folder a source of Secrets, one for each file. */
export function kustomization(names: readonly string[]): string {
  const secrets = names.map((name) => `  - { name: ${name}, envs: [${name}.env] }\n`);
  return `apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nsecretGenerator:\n${secrets.join('')}`;
}
