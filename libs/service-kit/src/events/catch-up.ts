import { type EventType, readEnvelope } from '@tunlo/contracts/event';
import type { ServiceName } from '@tunlo/contracts/services';
import { SECOND_MS } from '@tunlo/units/time';
import type { Job } from '../jobs.ts';
import type { Bus } from '../nats/bus.ts';
import type { Message } from '../nats/streams.ts';
import type { ConsumedTypes } from './consumed-types.ts';
import type { Deferred } from './deferred.ts';
import type { Inbox } from './inbox.ts';
import type { Parking } from './parking.ts';
import type { Subscription } from './subscription.ts';

type Dependencies = {
  service: ServiceName;
  bus: Bus;
  inbox: Inbox;
  parking: Parking;
  deferred: Deferred;
  consumedTypes: ConsumedTypes;
  subscription: Subscription;
};

/** After an upgrade, handles the events that older replicas deferred, and those of a type that they ignored. */
export function catchUpJob({
  service,
  bus,
  inbox,
  parking,
  deferred,
  consumedTypes,
  subscription,
}: Dependencies): Job {
  const readable = [...inbox.types.values()];
  let hasReplayed = false;

  async function keep(message: Message): Promise<void> {
    const { data, error } = readEnvelope(message.payload);
    if (error) await parking.park(message, error);
    else if (!(await inbox.hasHandled(data.id))) await deferred.keep(message, data);
  }

  async function replay(event: EventType, stop: AbortSignal): Promise<void> {
    for (const producer of event.producers) {
      for await (const message of bus.streams.delivered({ producer, subscriber: service }, event.type)) {
        if (stop.aborted) return;
        await keep(message);
      }
    }
    await consumedTypes.markReplayed(event);
  }

  return {
    name: 'catch-up',
    everyMs: 5 * SECOND_MS,
    hasWork: async () => !hasReplayed || (await deferred.count()) > 0,
    async run(stop: AbortSignal): Promise<'more' | undefined> {
      const newTypes = await consumedTypes.toReplay();
      hasReplayed = newTypes.length === 0;
      if (bus.isConnected()) for (const event of newTypes) await replay(event, stop);
      const ignorable = await consumedTypes.ignorable(await deferred.types());
      return (await deferred.redeliver({ readable, ignorable }, subscription.settle)) > 0
        ? 'more'
        : undefined;
    },
  };
}
