import { setMaxListeners } from 'node:events';
import type { ServiceName } from '@tunlo/contracts/services';
import { type Db, MongoClient } from 'mongodb';
import { connect, type NatsConnection } from 'nats';
import { launchDemo, type TestDemo } from '../browser/support/stack.ts';
import type { Transfer } from '../support/sandbox-client.ts';
import type { MongodbNode, ReplicaSet } from './replica-set.ts';
import { onceUp } from './until.ts';

const PATIENCE_MS = 3000;

/** The run's own demo. */
export type Stage = {
  demo: TestDemo;
  namespace: string;
  /** None where the demo runs its own MongoDB. */
  mongodbNodes: readonly MongodbNode[];
  /** Fires when the run is interrupted, out of time or over. */
  stop: AbortSignal;
  /** Ends the run with this error. */
  fail(error: unknown): void;
  database(service: ServiceName): Db;
  /** Stops the demo, and leaves its data. */
  close(): Promise<void>;
};

export const STORAGE_KOBO_PER_KG = 20_00;

/** The run kills its servers, so it never takes those that the environment names; and it knows what is owed. */
const FIXED_SETTINGS = {
  NATS_URL: undefined,
  PAYOUT_PROVIDER: 'paystack',
  PAYOUT_MINIMUM_NAIRA: '100',
  STORAGE_RATE_NAIRA: String(STORAGE_KOBO_PER_KG / 100),
};

export async function openStage(
  scale: Record<string, number>,
  interrupted: AbortSignal,
  replicaSet?: ReplicaSet,
): Promise<Stage> {
  const env = { ...FIXED_SETTINGS, MONGODB_URL: replicaSet?.url, PORT: process.env.PORT };
  const demo = await launchDemo({ scale, env });
  const ending = new AbortController();
  setMaxListeners(0, ending.signal);
  const giveUp = (): void => void demo.stop();
  interrupted.addEventListener('abort', giveUp);
  await demo.ready();
  interrupted.removeEventListener('abort', giveUp);
  interrupted.addEventListener('abort', () => ending.abort(interrupted.reason));
  const { MONGODB_URL = '', TUNLO_NAMESPACE: namespace = '' } = demo.settings();
  const mongodb = new MongoClient(MONGODB_URL, { serverSelectionTimeoutMS: PATIENCE_MS });
  return {
    demo,
    namespace,
    mongodbNodes: replicaSet?.nodes ?? [],
    stop: ending.signal,
    fail: (error) => ending.abort(error),
    database: (service) => mongodb.db(`${namespace}_${service}`),
    async close(): Promise<void> {
      ending.abort(new Error('The run is over.'));
      await mongodb.close();
      await demo.stop();
    },
  };
}

export function withNats<T>({ demo, stop }: Stage, work: (nats: NatsConnection) => Promise<T>): Promise<T> {
  return onceUp(async () => {
    const nats = await connect({ servers: demo.settings().NATS_URL, reconnect: false, timeout: PATIENCE_MS });
    try {
      return await work(nats);
    } finally {
      await nats.close();
    }
  }, stop);
}

export function transfersAt({ demo, stop }: Stage): Promise<Transfer[]> {
  return onceUp(
    async () => (await fetch(`${demo.sandboxUrl}/transfers`)).json() as Promise<Transfer[]>,
    stop,
  );
}
