import { agentService } from '@tunlo/agent/service';
import { authService } from '@tunlo/auth/service';
import { cartService } from '@tunlo/cart/service';
import { catalogueService } from '@tunlo/catalogue/service';
import type { Caller } from '@tunlo/contracts/caller';
import type { Api } from '@tunlo/contracts/procedure';
import { type ServiceName, serviceNames } from '@tunlo/contracts/services';
import { notificationService } from '@tunlo/notification/service';
import { type Calls, createClient } from '@tunlo/service-kit/client';
import { type Clock, type MovableClock, movableClock, systemClock } from '@tunlo/service-kit/clock';
import type { ServiceDefinition } from '@tunlo/service-kit/kit';
import type { Stoppable } from '@tunlo/service-kit/process';
import { type RunningService, settled, startService } from '@tunlo/service-kit/service';
import type { Environment, ServiceSettings } from '@tunlo/service-kit/settings';
import { type Defer, startInSteps } from '@tunlo/service-kit/teardown';
import { createTokenSigner } from '@tunlo/service-kit/tokens';
import { settlementService } from '@tunlo/settlement/service';

/** No one is waiting on a screen, and a slow machine must not fail its first start. */
export const SEED_TIMEOUT_MS = 120_000;

type CallsAs<Definition extends { api: Api }> = (caller: Caller) => Calls<Definition['api']>;

/** The six services in this process, on a clock that can be put back. */
export type SeedServices = {
  clock: MovableClock;
  auth: CallsAs<typeof authService>;
  catalogue: CallsAs<typeof catalogueService>;
  cart: CallsAs<typeof cartService>;
  agent: CallsAs<typeof agentService>;
  settlement: CallsAs<typeof settlementService>;
  notification: CallsAs<typeof notificationService>;
  /** Waits until these services, or all of them, have handled every event and their jobs are idle. */
  settled(names?: readonly ServiceName[]): Promise<void>;
};

function withLongDeadlines<A extends Api>(api: A): A {
  const procedures = Object.entries(api).map(([name, procedure]) => [
    name,
    { ...procedure, deadlineMs: SEED_TIMEOUT_MS },
  ]);
  return Object.fromEntries(procedures);
}

export function startServices(
  environment: Environment,
  privateKey: string,
): Promise<SeedServices & Stoppable> {
  const clock = movableClock();
  const tokenFor = createTokenSigner(privateKey);
  const running = new Map<ServiceName, RunningService>();

  return startInSteps(async (defer: Defer): Promise<SeedServices> => {
    async function start<A extends Api, S extends ServiceSettings>(
      definition: ServiceDefinition<A, S>,
      itsClock: Clock = clock,
    ): Promise<(caller: Caller) => Calls<A>> {
      const service = await startService(definition, { ...environment, PORT: '0' }, itsClock);
      defer(service.stop);
      running.set(definition.name, service);
      const client = createClient(withLongDeadlines(definition.api), [service.url]);
      defer(client.close);
      return (caller: Caller): Calls<A> => client.as({ token: tokenFor(caller) });
    }

    const [auth, catalogue, cart, agent, settlement, notification] = await Promise.all([
      start(authService),
      start(catalogueService),
      start(cartService),
      start(agentService),
      start(settlementService),
      // In real time the sample past is old news: it fills the inboxes, and no SMS or e-mail is sent of it.
      start(notificationService, systemClock),
    ]);
    return {
      ...{ clock, auth, catalogue, cart, agent, settlement, notification },
      settled: (names: readonly ServiceName[] = serviceNames): Promise<void> =>
        settled(
          names.flatMap((name: ServiceName) => running.get(name) ?? []),
          SEED_TIMEOUT_MS,
        ),
    };
  });
}
