import { type Dispatcher, Pool } from 'undici';

const CONNECT_TIMEOUT_MS = 1000;
const COOLDOWN_MS = 1000;
/** Connections are renewed now and then, so that replicas added behind one address get their share. */
const CONNECTION_LIFE_MS = 30_000;

export type Replica = { pool: Dispatcher; downUntilMs: number };

export type Replicas = {
  /** Round robin, skipping any replica that has just failed. */
  next(): Replica;
  markDown(replica: Replica): void;
  close(): Promise<void>;
};

export function connectToReplicas(urls: readonly string[]): Replicas {
  const options = { connections: 128, connectTimeout: CONNECT_TIMEOUT_MS, clientTtl: CONNECTION_LIFE_MS };
  const replicas = urls.map((url: string): Replica => ({ pool: new Pool(url, options), downUntilMs: 0 }));
  let turn = 0;

  return {
    next(): Replica {
      const now = Date.now();
      const healthy = replicas.filter((replica: Replica): boolean => replica.downUntilMs <= now);
      const choices = healthy.length > 0 ? healthy : replicas;
      const replica = choices[turn++ % choices.length];
      if (!replica) throw new Error('A service needs at least one address');
      return replica;
    },
    markDown(replica: Replica): void {
      replica.downUntilMs = Date.now() + COOLDOWN_MS;
    },
    async close(): Promise<void> {
      await Promise.all(replicas.map((replica: Replica): Promise<void> => replica.pool.close()));
    },
  };
}
