import type { Audience, LiveTopic } from '@tunlo/contracts/live';
import type { Page, PageRequest } from '@tunlo/contracts/page';
import type { Api } from '@tunlo/contracts/procedure';
import type { ServiceName } from '@tunlo/contracts/services';
import type { Connection } from 'mongoose';
import type * as z from 'zod';
import type { Clock } from './clock.ts';
import type { Consumer } from './events/consumer.ts';
import type { StateSource } from './events/republish.ts';
import type { Handlers } from './http/router.ts';
import type { Job } from './jobs.ts';
import type { Logger } from './log.ts';
import type { Sealer } from './sealer.ts';
import type { ServiceSettings } from './settings.ts';
import type { Migration } from './store/migrations.ts';
import type { Gauge } from './telemetry/metrics.ts';
import type { Transact, Transaction } from './transaction.ts';

/** What a service is given to build itself from. */
export type Kit<Settings = ServiceSettings> = {
  settings: Settings;
  /** Define every model while wiring: their indexes are built before the service is ready. */
  db: Connection;
  clock: Clock;
  log: Logger;
  sealer: Sealer;
  transact: Transact;
  /** Refreshes these people's screens, after a write that needed no transaction. */
  invalidate(topic: LiveTopic, audience: Audience): void;
  /** Runs one of the service's jobs now, without waiting for it. */
  wake(job: string): void;
  /** Whether a user has been erased. Ask inside the transaction that would store something personal. */
  isErased(userId: string): Promise<boolean>;
  /** The ids of all who have been erased. */
  erased(request: PageRequest): Promise<Page<string>>;
  /** Removes this service's events about someone who has no user id, as an erasure does a user's. */
  forget(personId: string, transaction: Transaction): Promise<void>;
};

export type Wiring<A extends Api> = {
  handlers: Handlers<A>;
  consumers?: readonly Consumer[];
  jobs?: readonly Job[];
  /** What `tunlo republish` sends: all that other services keep projections of. */
  state?: readonly StateSource[];
  /** What ops should watch beyond the kit's own figures. */
  gauges?: readonly Gauge[];
  /** Lets go of whatever the wiring opened, once no work is under way. */
  close?(): Promise<void>;
};

export type ServiceDefinition<A extends Api = Api, Settings extends ServiceSettings = ServiceSettings> = {
  name: ServiceName;
  api: A;
  settings: z.ZodType<Settings>;
  /** The first takes schema version 1 to 2, and so on. Only ever append. */
  migrations?: readonly Migration[];
  bodyLimitBytes?: number;
  wire(kit: Kit<Settings>): Wiring<A>;
};

export function defineService<A extends Api, Settings extends ServiceSettings>(
  definition: ServiceDefinition<A, Settings>,
): ServiceDefinition<A, Settings> {
  return definition;
}
