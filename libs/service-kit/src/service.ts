import type { Api } from '@tunlo/contracts/procedure';
import { upkeepApi } from '@tunlo/contracts/upkeep-api';
import type { Connection } from 'mongoose';
import { type Clock, systemClock } from './clock.ts';
import { registerTokenVerifier } from './http/authenticate.ts';
import { type Handlers, serveApi } from './http/router.ts';
import { createServer, drain, listen } from './http/server.ts';
import type { ServiceDefinition } from './kit.ts';
import { createLog } from './log.ts';
import { openBus } from './nats/bus.ts';
import { runProcess, type Stoppable } from './process.ts';
import { type Background, createRuntime } from './runtime.ts';
import { type Environment, readSettings, type ServiceSettings } from './settings.ts';
import { answers, openDatabase } from './store/database.ts';
import { openSealer } from './store/key-check.ts';
import { openLeases } from './store/leases.ts';
import { migrate } from './store/migrations.ts';
import { type Defer, startInSteps } from './teardown.ts';
import { startTelemetry } from './telemetry/telemetry.ts';
import { RECONCILER_ISSUER } from './tokens.ts';
import { waitBriefly } from './wait.ts';

const BODY_LIMIT_BYTES = 512 * 1024;

export type RunningService = Stoppable &
  Pick<Background, 'backlog' | 'runJob'> & { url: string; db: Connection };

export function startService<A extends Api, Settings extends ServiceSettings>(
  definition: ServiceDefinition<A, Settings>,
  environment: Environment,
  clock: Clock = systemClock,
): Promise<RunningService> {
  return startInSteps(async (defer: Defer): Promise<Omit<RunningService, 'stop'>> => {
    const { name: service, api, migrations = [], bodyLimitBytes = BODY_LIMIT_BYTES } = definition;
    const settings = readSettings(definition.settings, environment);
    const log = createLog(service, settings.LOG_LEVEL);
    const bus = openBus(service, settings, log);
    defer(bus.close);
    const db = await openDatabase(service, settings);
    defer(() => db.destroy());
    const leases = openLeases(db, log);
    await migrate(db, leases, migrations);
    const sealer = await openSealer(db, settings);

    const runtime = createRuntime({ service, settings, db, bus, leases, sealer, clock, log });
    const wiring = definition.wire(runtime.kit);
    defer(() => wiring.close?.());
    const background = await runtime.start(wiring);
    defer(background.stop);
    const gauges = [...background.gauges, ...(wiring.gauges ?? [])];
    defer((await startTelemetry({ name: service, settings, bus, log, gauges })).stop);

    // NATS is no part of being ready: without it a service still works, and its events catch up.
    const app = createServer({ log, bodyLimit: bodyLimitBytes, isReady: () => answers(db) });
    const verify = {
      user: await registerTokenVerifier(app, settings),
      reconciler: await registerTokenVerifier(app, settings, RECONCILER_ISSUER),
    };
    const handlers = { ...background.upkeep, ...wiring.handlers } as Handlers<Api>;
    await serveApi<Api>(app, verify, { ...upkeepApi, ...api }, handlers, runtime.untilSeenBy);
    const url = await listen(app, settings);
    defer(() => drain(app));
    return { url, db, backlog: background.backlog, runJob: background.runJob };
  });
}

/** The whole of a service's `main.ts`. */
export function runService<A extends Api, Settings extends ServiceSettings>(
  definition: ServiceDefinition<A, Settings>,
): void {
  runProcess(definition.name, () => startService(definition, process.env));
}

/** Waits until services that run in this process have handled all of each other's events. */
export async function settled(services: readonly RunningService[], forMs = 20_000): Promise<void> {
  async function allIdle(): Promise<boolean> {
    const backlogs = await Promise.all(services.map((service: RunningService) => service.backlog()));
    return backlogs.every((backlog: number): boolean => backlog === 0);
  }
  // Twice, because an event can pass from a service not yet asked to one asked already.
  const idle = await waitBriefly(async () => ((await allIdle()) && (await allIdle())) || null, forMs);
  if (!idle) throw new Error(`The services had not caught up with their events after ${forMs} ms`);
}
