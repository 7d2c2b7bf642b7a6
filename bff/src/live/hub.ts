import { type Caller, roleOf } from '@tunlo/contracts/caller';
import { type Invalidation, type LiveTopic, liveTopics } from '@tunlo/contracts/live';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import type { Bus } from '@tunlo/service-kit/nats/bus';

const MOST_LISTENERS_PER_USER = 20;
/** With NATS down nothing says when a sale moves on, so its screens are told to look this often. */
const OUTAGE_POLL_MS = 5000;

/** Topics gather in a set, so a slow phone costs a bounded amount and reads each area once. */
type Listener = { caller: Caller; stale: Set<LiveTopic>; ended: boolean; wake(): void };

/** Passes invalidations on to the people connected to this BFF. Every BFF hears every invalidation. */
export type LiveHub = {
  listen(caller: Caller, signal: AbortSignal | undefined): AsyncGenerator<{ topic: LiveTopic }>;
  endSignIn(signInId: string): void;
  /** Ends every subscription, without which the server could not close. Clients reconnect to another BFF. */
  close(): void;
};

function notify(listener: Listener, topics: readonly LiveTopic[]): void {
  for (const topic of topics) listener.stale.add(topic);
  listener.wake();
}

function end(listener: Listener): void {
  listener.ended = true;
  listener.wake();
}

export function createLiveHub(bus: Bus): LiveHub {
  const byUser = new Map<string, Set<Listener>>();
  let closed = false;

  const everyone = (): Listener[] =>
    [...byUser.values()].flatMap((listeners: Set<Listener>) => [...listeners]);

  function listenersOf({ audience }: Invalidation): Listener[] {
    if (audience === 'everyone') return everyone();
    if (audience === 'staff')
      return everyone().filter(({ caller }: Listener): boolean => roleOf(caller) !== null);
    return audience.flatMap((userId: string): Listener[] => [...(byUser.get(userId) ?? [])]);
  }

  function notifyAll(topics: readonly LiveTopic[]): void {
    for (const listener of everyone()) notify(listener, topics);
  }

  bus.onInvalidation((invalidation: Invalidation): void => {
    for (const listener of listenersOf(invalidation)) notify(listener, [invalidation.topic]);
  });
  bus.onConnect(() => notifyAll(liveTopics));
  const outagePoll = setInterval(() => bus.isConnected() || notifyAll(['bin']), OUTAGE_POLL_MS);

  function join(caller: Caller): Listener {
    const listeners = byUser.get(caller.userId) ?? new Set<Listener>();
    if (listeners.size >= MOST_LISTENERS_PER_USER) throw refuseCommonly('tooMany');
    const listener: Listener = { caller, stale: new Set(), ended: closed, wake: (): void => undefined };
    byUser.set(caller.userId, listeners.add(listener));
    return listener;
  }

  function leave(listener: Listener): void {
    const listeners = byUser.get(listener.caller.userId);
    listeners?.delete(listener);
    if (listeners?.size === 0) byUser.delete(listener.caller.userId);
    end(listener);
  }

  async function* topicsFor(listener: Listener): AsyncGenerator<{ topic: LiveTopic }> {
    while (!listener.ended || listener.stale.size > 0) {
      const [topic] = listener.stale;
      if (topic) {
        listener.stale.delete(topic);
        yield { topic };
      } else {
        await new Promise<void>((resolve) => {
          listener.wake = resolve;
        });
      }
    }
  }

  return {
    // Joins at the call and not at the first read, so nothing is missed once the client is told it is connected.
    listen(caller: Caller, signal: AbortSignal | undefined): AsyncGenerator<{ topic: LiveTopic }> {
      const listener = join(caller);
      if (signal?.aborted) leave(listener);
      signal?.addEventListener('abort', () => leave(listener), { once: true });
      return topicsFor(listener);
    },
    endSignIn(signInId: string): void {
      for (const listener of everyone().filter(
        ({ caller }: Listener): boolean => caller.signInId === signInId,
      )) {
        notify(listener, ['profile']);
        leave(listener);
      }
    },
    close(): void {
      closed = true;
      clearInterval(outagePoll);
      for (const listener of everyone()) leave(listener);
    },
  };
}
