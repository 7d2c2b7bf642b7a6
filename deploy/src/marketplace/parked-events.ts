import { everyItem } from '@tunlo/contracts/page';
import { type ServiceName, serviceNames } from '@tunlo/contracts/services';
import { type ParkedEvent, upkeepApi } from '@tunlo/contracts/upkeep-api';
import type { Calls } from '@tunlo/service-kit/client';
import { service } from './services.ts';

export type Upkeep = Calls<typeof upkeepApi>;

export function serviceNamed(given: string): ServiceName {
  const name = serviceNames.find((known) => known === given.toLowerCase());
  if (!name) throw new Error(`The services are ${serviceNames.join(', ')}; there is no "${given}".`);
  return name;
}

export function upkeepOf(name: ServiceName): Upkeep {
  return service(name, upkeepApi);
}

export function parkedIn(upkeep: Upkeep): AsyncGenerator<ParkedEvent> {
  return everyItem((cursor) => upkeep.parkedEvents({ cursor, limit: 100 }));
}
