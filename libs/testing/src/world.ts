import { generateKeyPairSync, randomBytes } from 'node:crypto';
import { type Caller, fieldsOf, type Role } from '@tunlo/contracts/caller';
import type { EventType } from '@tunlo/contracts/event';
import type { Invalidation } from '@tunlo/contracts/live';
import type { Api } from '@tunlo/contracts/procedure';
import { type ServiceName, serviceNames } from '@tunlo/contracts/services';
import { upkeepApi } from '@tunlo/contracts/upkeep-api';
import { type Calls, createClient } from '@tunlo/service-kit/client';
import { type MovableClock, movableClock } from '@tunlo/service-kit/clock';
import type { EventMeta } from '@tunlo/service-kit/events/consumer';
import { toOutgoing } from '@tunlo/service-kit/events/outbox';
import { newId } from '@tunlo/service-kit/ids';
import type { ServiceDefinition } from '@tunlo/service-kit/kit';
import { createLog } from '@tunlo/service-kit/log';
import { type Bus, openBus } from '@tunlo/service-kit/nats/bus';
import { createSealer, type Sealer } from '@tunlo/service-kit/sealer';
import { type RunningService, settled, startService } from '@tunlo/service-kit/service';
import {
  type Environment,
  readSettings,
  type ServiceSettings,
  serviceSettings,
} from '@tunlo/service-kit/settings';
import { openDatabase } from '@tunlo/service-kit/store/database';
import { createTokenSigner, type TokenSigner } from '@tunlo/service-kit/tokens';
import { waitBriefly } from '@tunlo/service-kit/wait';
import { inject } from 'vitest';

export type TestService<A extends Api> = RunningService & {
  /** Its procedures over a real socket, as this caller or as a stranger. */
  as(caller: Caller | null, address?: string): Calls<A & typeof upkeepApi>;
  /** What it has put in its outbox, oldest first. */
  emitted<Data>(event: EventType<Data>): Promise<Data[]>;
};

/** Real MongoDB and NATS under a namespace and keys of its own, so that tests never meet. */
export type World = {
  environment: Environment;
  clock: MovableClock;
  sealer: Sealer;
  bus: Bus;
  tokenFor: TokenSigner;
  /** Every invalidation heard so far. */
  invalidations: Invalidation[];
  /** Starts a service, or another replica of one. */
  start<A extends Api, S extends ServiceSettings>(
    definition: ServiceDefinition<A, S>,
    settings?: Environment,
  ): Promise<TestService<A>>;
  /** Publishes an event over JetStream, as its producer would. */
  publish<Data>(event: EventType<Data>, data: NoInfer<Data>, options?: Partial<EventMeta>): Promise<void>;
  /** Waits until every running service has handled every event, and its jobs are idle. */
  settled(): Promise<void>;
  stop(): Promise<void>;
};

export function newCaller(role: Role | null = null): Caller {
  const { staff, office } = fieldsOf(role);
  return { userId: newId(), signInId: newId(), staff, ...(office && { office }) };
}

function freshEnvironment(): Environment & { JWT_PRIVATE_KEY: string } {
  const { mongodbUrl, natsUrl } = inject('infrastructure');
  const { publicKey, privateKey } = generateKeyPairSync('ed25519', {
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });
  return {
    PORT: '0',
    LOG_LEVEL: process.env.LOG_LEVEL ?? 'error',
    MONGODB_URL: mongodbUrl,
    NATS_URL: natsUrl,
    TUNLO_NAMESPACE: `test${randomBytes(6).toString('hex')}`,
    JWT_PUBLIC_KEY: publicKey,
    JWT_PRIVATE_KEY: privateKey,
    SEAL_KEY: randomBytes(32).toString('base64'),
  };
}

async function emittedBy<Data>({ db }: RunningService, event: EventType<Data>): Promise<Data[]> {
  const rows = await db.collection('outbox').find({ type: event.type }).sort({ _id: 1 }).toArray();
  return rows.map((row): Data => event.schema.parse(JSON.parse(row.payload).data));
}

export async function startWorld(servers: { NATS_URL?: string } = {}): Promise<World> {
  const environment = { ...freshEnvironment(), ...servers };
  const settings = readSettings(serviceSettings, environment);
  const clock = movableClock();
  const tokenFor = createTokenSigner(environment.JWT_PRIVATE_KEY);
  const bus = openBus('test', settings, createLog('test', settings.LOG_LEVEL));
  const running = new Set<RunningService>();
  const databases = new Set<ServiceName>();
  const invalidations: Invalidation[] = [];
  bus.onInvalidation((invalidation: Invalidation): void => void invalidations.push(invalidation));
  if (!(await waitBriefly(async () => bus.isConnected() || null, 10_000)))
    throw new Error('NATS did not answer');

  async function start<A extends Api, S extends ServiceSettings>(
    definition: ServiceDefinition<A, S>,
    overrides: Environment = {},
  ): Promise<TestService<A>> {
    databases.add(definition.name);
    const started = await startService(definition, { ...environment, ...overrides }, clock);
    const client = createClient({ ...upkeepApi, ...definition.api }, [started.url]);
    const service: TestService<A> = {
      ...started,
      as: (caller: Caller | null, address?: string) =>
        client.as({ token: caller && tokenFor(caller), address }),
      emitted: <Data>(event: EventType<Data>): Promise<Data[]> => emittedBy(started, event),
      async stop(): Promise<void> {
        if (!running.delete(service)) return;
        await client.close();
        await started.stop();
      },
    };
    running.add(service);
    return service;
  }

  async function dropDatabase(name: ServiceName): Promise<void> {
    const db = await openDatabase(name, settings);
    await db.dropDatabase();
    await db.destroy();
  }

  return {
    environment,
    clock,
    bus,
    tokenFor,
    invalidations,
    start,
    sealer: createSealer(settings.SEAL_KEY),
    async publish<Data>(
      event: EventType<Data>,
      data: Data,
      { id = newId(), at = clock.now(), republished }: Partial<EventMeta> = {},
    ): Promise<void> {
      const [producer] = event.producers;
      if (!producer) throw new Error(`${event.type} has no producer`);
      await bus.streams.ensure(producer);
      await bus.streams.publish(producer, {
        ...toOutgoing(event, data, { id, at, republished }),
        id: newId(),
      });
    },
    settled: (): Promise<void> => settled([...running]),
    async stop(): Promise<void> {
      await Promise.all([...running].map((service: RunningService): Promise<void> => service.stop()));
      await Promise.all([...[...databases].map(dropDatabase), ...serviceNames.map(bus.streams.remove)]);
      await bus.close();
    },
  };
}
