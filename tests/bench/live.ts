import { EventEmitter, once } from 'node:events';
import type { LiveTopic } from '@tunlo/contracts/live';
import type { Pool } from 'undici';
import { check } from './wire.ts';

const PATIENCE_MS = 30_000;

/** One open `live.changes` subscription. */
export type Screen = {
  /** How many invalidations of the topic have come so far. */
  heard(): number;
  /** Waits until more than `count` have come. */
  hearsMoreThan(count: number): Promise<void>;
  close(): void;
};

export async function openScreen(pool: Pool, cookie: string, topic: LiveTopic): Promise<Screen> {
  const request = { method: 'GET', path: '/trpc/live.changes', headers: { cookie }, bodyTimeout: 0 };
  const { statusCode, body } = await pool.request(request);
  check(statusCode === 200, 'a live connection');
  const news = new EventEmitter();
  let text = '';
  let failure: Error | undefined;
  let heard = 0;
  body.on('error', (error: Error) => {
    failure = error;
  });
  body.on('data', (chunk: Buffer) => {
    const messages = (text + chunk).split('\n\n');
    text = messages.pop() ?? '';
    heard += messages.filter((message) => message.includes(`"topic":"${topic}"`)).length;
    news.emit('data');
  });
  await once(news, 'data', { signal: AbortSignal.timeout(PATIENCE_MS) });

  return {
    heard: () => heard,
    async hearsMoreThan(count) {
      if (failure) throw failure;
      while (heard <= count) await once(news, 'data', { signal: AbortSignal.timeout(PATIENCE_MS) });
    },
    close: () => void body.destroy(),
  };
}

/** Reads again at each invalidation, as the web client does, and gives the moment at which the screen shows it. */
export async function whenShown(screen: Screen, shows: () => Promise<boolean>): Promise<number> {
  let seen = screen.heard();
  do {
    await screen.hearsMoreThan(seen);
    seen = screen.heard();
  } while (!(await shows()));
  return performance.now();
}
