import type { Deferred } from '../events/deferred.ts';
import type { Outbox } from '../events/outbox.ts';
import type { Parking } from '../events/parking.ts';
import type { Bus } from '../nats/bus.ts';
import type { Durable } from '../nats/streams.ts';
import type { Gauge } from './metrics.ts';

type Sources = {
  bus: Bus;
  outbox: Outbox;
  parking: Parking;
  deferred: Deferred;
  durables: readonly Durable[];
};

export function eventGauges({ bus, outbox, parking, deferred, durables }: Sources): Gauge[] {
  async function outboxAge(): Promise<number> {
    const { oldestAt } = await outbox.unpublished();
    return oldestAt ? (Date.now() - oldestAt.getTime()) / 1000 : 0;
  }

  async function lags(): Promise<Record<string, number>> {
    const lagOf = async (durable: Durable): Promise<[string, number]> => [
      durable.producer,
      (await bus.streams.lag(durable)) ?? 0,
    ];
    return bus.isConnected() ? Object.fromEntries(await Promise.all(durables.map(lagOf))) : {};
  }

  return [
    {
      name: 'tunlo_outbox_oldest_seconds',
      help: 'Age of the oldest event not yet published.',
      read: outboxAge,
    },
    { name: 'tunlo_consumer_lag', help: 'Events not yet handled.', label: 'producer', read: lags },
    { name: 'tunlo_parked_events', help: 'Events set aside after failing.', read: parking.count },
    { name: 'tunlo_deferred_events', help: 'Events kept for a newer release.', read: deferred.count },
  ];
}
