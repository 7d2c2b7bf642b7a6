import { type ServiceName, serviceNames } from '@tunlo/contracts/services';
import type { LedgerEntry } from '@tunlo/contracts/settlement/reports';
import type { Filter } from 'mongodb';
import type { ParkedEvent, ProjectionReading } from '../checks/evidence.ts';
import { type Stage, withNats } from '../stage.ts';
import { onceUp } from '../until.ts';

// What no API shows is read from MongoDB and NATS. Nothing here writes.

type Place = `${ServiceName}.${string}`;
type Versioned = { version: number };
type Row = { _id: string };

/** Where the projections of each owner's records are. Dues and sales are checked through the screens that show them. */
const PROJECTIONS: Record<string, Place[]> = {
  'auth.users': ['cart.people', 'agent.users', 'notification.contacts'],
  'catalogue.products': ['cart.products'],
  'agent.agents': ['cart.agents', 'notification.agents'],
  'agent.depots': ['cart.depots', 'settlement.depots'],
  'settlement.accounts': ['cart.accounts', 'notification.accounts'],
};

function rowsOf<T>({ database, stop }: Stage, place: string, filter: Filter<Row> = {}): Promise<(T & Row)[]> {
  const [service, collection] = place.split('.') as [ServiceName, string];
  return onceUp(() => database(service).collection<Row>(collection).find<T & Row>(filter).toArray(), stop);
}

async function versionsIn(stage: Stage, place: string): Promise<Record<string, number>> {
  const rows = await rowsOf<Versioned & { agent?: Versioned }>(stage, place);
  return Object.fromEntries(rows.map((row) => [row._id, (row.agent ?? row).version]));
}

export function projections(stage: Stage): Promise<ProjectionReading[]> {
  const read = async (owner: string, name: Place): Promise<ProjectionReading> => ({
    name,
    owned: await versionsIn(stage, owner),
    kept: await versionsIn(stage, name),
  });
  return Promise.all(
    Object.entries(PROJECTIONS).flatMap(([owner, all]) => all.map((name) => read(owner, name))),
  );
}

export async function parkedEvents(stage: Stage): Promise<ParkedEvent[]> {
  async function parkedBy(service: ServiceName): Promise<ParkedEvent[]> {
    const rows = await rowsOf<ParkedEvent>(stage, `${service}.parked_events`);
    return rows.map(({ payload, error }) => ({ service, payload, error }));
  }
  return (await Promise.all(serviceNames.map(parkedBy))).flat();
}

export async function ledger(stage: Stage): Promise<LedgerEntry[]> {
  const rows = await rowsOf<LedgerEntry>(stage, 'settlement.entries');
  return rows.map((row) => ({ ...row, id: row._id }));
}

/** How many events wait in each outbox, and for each subscriber of each stream. */
export function queues(stage: Stage): Promise<Record<string, number>> {
  return withNats(stage, async (nats) => {
    const { streams, consumers } = await nats.jetstreamManager();
    const waiting: Record<string, number> = {};
    for await (const { config } of streams.list()) {
      const producer = config.name.slice(stage.namespace.length + 1) as ServiceName;
      const unpublished = { epoch: { $ne: config.description } };
      waiting[`${producer}'s outbox`] = await stage
        .database(producer)
        .collection('outbox')
        .countDocuments(unpublished);
      for await (const { name, num_pending, num_ack_pending } of consumers.list(config.name)) {
        waiting[`${producer} to ${name}`] = num_pending + num_ack_pending;
      }
    }
    return waiting;
  });
}
