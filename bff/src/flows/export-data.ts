import type { OutputOf } from '@tunlo/contracts/procedure';
import type { Apis, Services } from '../services.ts';

type Holder = Exclude<keyof Apis, 'catalogue'>;

export type ExportedData = { [Name in Holder]: OutputOf<Apis[Name]['myData']> };

/** All or nothing: a file with a part missing would pass for all that is kept. */
export async function exportData(services: Services): Promise<ExportedData> {
  const [auth, cart, agent, settlement, notification] = await Promise.all([
    services.auth.myData(),
    services.cart.myData(),
    services.agent.myData(),
    services.settlement.myData(),
    services.notification.myData(),
  ]);
  return { auth, cart, agent, settlement, notification };
}
