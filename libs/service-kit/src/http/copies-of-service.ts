import { type Dispatcher, Pool } from 'undici';

const CONNECT_TIMEOUT_MS = 1000;
const SHUN_MS = 1000;
/** Connections are renewed now and then, so that copies added behind one address get their share. */
const CONNECTION_LIFE_MS = 30_000;

export type Copy = { pool: Dispatcher; shunnedUntilMs: number };

export type CopiesOfService = {
  /** The next copy in turn, passing over any that has just failed. */
  next(): Copy;
  shun(copy: Copy): void;
  close(): Promise<void>;
};

export function connectToCopies(urls: readonly string[]): CopiesOfService {
  const copies = urls.map(
    (url: string): Copy => ({
      pool: new Pool(url, {
        connections: 128,
        connectTimeout: CONNECT_TIMEOUT_MS,
        clientTtl: CONNECTION_LIFE_MS,
      }),
      shunnedUntilMs: 0,
    }),
  );
  let turn = 0;

  return {
    next(): Copy {
      const now = Date.now();
      const sound = copies.filter((copy: Copy): boolean => copy.shunnedUntilMs <= now);
      const choices = sound.length > 0 ? sound : copies;
      const copy = choices[turn++ % choices.length];
      if (!copy) throw new Error('A service needs at least one address');
      return copy;
    },
    shun(copy: Copy): void {
      copy.shunnedUntilMs = Date.now() + SHUN_MS;
    },
    async close(): Promise<void> {
      await Promise.all(copies.map((copy: Copy): Promise<void> => copy.pool.close()));
    },
  };
}
