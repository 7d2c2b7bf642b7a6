import type { ServiceName } from '@tunlo/contracts/services';
import type { Logger } from '../log.ts';
import type { Bus } from '../nats/bus.ts';
import { pause, waitBriefly } from '../wait.ts';
import type { Outbox } from './outbox.ts';

const LONGEST_WAIT_MS = 1500;

/** Waits until a subscriber has handled what was committed so far. It never fails: the change stands either way. */
export type UntilSeenBy = (subscriber: ServiceName) => Promise<void>;

export function untilSeenBy(producer: ServiceName, outbox: Outbox, bus: Bus, log: Logger): UntilSeenBy {
  async function follow(subscriber: ServiceName): Promise<void> {
    try {
      await outbox.drain();
      const sequence = await bus.streams.lastSequence(producer);
      await waitBriefly(
        async () => (await bus.streams.hasReached({ producer, subscriber }, sequence)) || null,
        LONGEST_WAIT_MS,
      );
    } catch (err) {
      log.warn({ err, subscriber }, 'A reply did not wait for its events to be handled');
    }
  }

  return async (subscriber: ServiceName): Promise<void> => {
    if (!bus.isConnected()) return;
    // A NATS that has frozen still looks connected, and answers nothing.
    const done = new AbortController();
    await Promise.race([follow(subscriber), pause(LONGEST_WAIT_MS, done.signal)]);
    done.abort();
  };
}
