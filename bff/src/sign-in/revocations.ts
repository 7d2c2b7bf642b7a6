import type { Logger } from '@tunlo/service-kit/log';
import { ACCESS_TOKEN_MS } from '@tunlo/service-kit/tokens';
import { pause } from '@tunlo/service-kit/wait';
import type { Instant } from '@tunlo/units/time';
import type { Services } from '../services.ts';

const POLL_MS = 1000;

/** The sign-ins that have ended while their access tokens are still in date. */
export type Revocations = {
  has(signInId: string): boolean;
  /** Whether auth has answered since this process started. */
  isLoaded(): boolean;
  /** Asks now. After ending a sign-in, this makes it end here at once; the other BFFs follow within a second. */
  catchUp(): Promise<void>;
  stop(): Promise<void>;
};

/** Asks auth and does not listen to NATS, so that logging out works while NATS is down. */
export function followRevocations(
  auth: Services['auth'],
  onEnded: (signInId: string) => void,
  log: Logger,
): Revocations {
  const forgetAtMs = new Map<string, number>();
  const stopping = new AbortController();
  let since: Instant | null = null;
  let failing = false;

  function remember(signInIds: readonly string[]): void {
    const now = Date.now();
    for (const [signInId, atMs] of forgetAtMs) {
      if (atMs > now) break;
      forgetAtMs.delete(signInId);
    }
    for (const signInId of signInIds.filter((id: string): boolean => !forgetAtMs.has(id))) {
      forgetAtMs.set(signInId, now + ACCESS_TOKEN_MS);
      onEnded(signInId);
    }
  }

  async function catchUp(): Promise<void> {
    try {
      const { signInIds, asOf } = await auth.revocations({ since });
      remember(signInIds);
      since = asOf;
      failing = false;
    } catch (err) {
      if (!failing) log.warn({ err }, 'Ended sign-ins cannot be followed until auth answers');
      failing = true;
    }
  }

  async function follow(): Promise<void> {
    while (!stopping.signal.aborted) {
      await catchUp();
      await pause(since === null ? POLL_MS / 10 : POLL_MS, stopping.signal);
    }
  }

  const following = follow();

  return {
    has: (signInId: string): boolean => forgetAtMs.has(signInId),
    isLoaded: (): boolean => since !== null,
    catchUp,
    stop(): Promise<void> {
      stopping.abort();
      return following;
    },
  };
}
