import { agentService } from '@tunlo/agent/service';
import { authService } from '@tunlo/auth/service';
import { cartService } from '@tunlo/cart/service';
import { catalogueService } from '@tunlo/catalogue/service';
import type { Caller } from '@tunlo/contracts/caller';
import type { Api } from '@tunlo/contracts/procedure';
import { notificationService } from '@tunlo/notification/service';
import { type Calls, createClient } from '@tunlo/service-kit/client';
import { type MovableClock, movableClock } from '@tunlo/service-kit/clock';
import type { ServiceDefinition } from '@tunlo/service-kit/kit';
import type { Stoppable } from '@tunlo/service-kit/process';
import { type RunningService, settled, startService } from '@tunlo/service-kit/service';
import type { Environment, ServiceSettings } from '@tunlo/service-kit/settings';
import { type Defer, startInSteps } from '@tunlo/service-kit/teardown';
import { createTokenSigner } from '@tunlo/service-kit/tokens';
import { settlementService } from '@tunlo/settlement/service';

const CATCH_UP_MS = 60_000;

type CallsAs<Definition extends { api: Api }> = (caller: Caller) => Calls<Definition['api']>;

/** The six services in this process, on one clock that can be put back. */
export type Stage = {
  clock: MovableClock;
  auth: CallsAs<typeof authService>;
  catalogue: CallsAs<typeof catalogueService>;
  cart: CallsAs<typeof cartService>;
  agent: CallsAs<typeof agentService>;
  settlement: CallsAs<typeof settlementService>;
  /** Waits until every event has been handled and every job is idle. */
  settled(): Promise<void>;
};

export function startStage(environment: Environment, privateKey: string): Promise<Stage & Stoppable> {
  const clock = movableClock();
  const tokenFor = createTokenSigner(privateKey);
  const running: RunningService[] = [];

  return startInSteps(async (defer: Defer): Promise<Stage> => {
    async function start<A extends Api, S extends ServiceSettings>(
      definition: ServiceDefinition<A, S>,
    ): Promise<(caller: Caller) => Calls<A>> {
      const service = await startService(definition, { ...environment, PORT: '0' }, clock);
      defer(service.stop);
      running.push(service);
      const client = createClient(definition.api, [service.url]);
      defer(client.close);
      return (caller: Caller): Calls<A> => client.as({ token: tokenFor(caller) });
    }

    await start(notificationService);
    return {
      clock,
      auth: await start(authService),
      catalogue: await start(catalogueService),
      cart: await start(cartService),
      agent: await start(agentService),
      settlement: await start(settlementService),
      settled: (): Promise<void> => settled(running, CATCH_UP_MS),
    };
  });
}
