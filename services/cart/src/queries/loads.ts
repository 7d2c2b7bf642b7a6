import { depotCard, FIRST_DEPOT_ID } from '@tunlo/contracts/agent/depots';
import type { Load } from '@tunlo/contracts/cart/sale';
import type { LoadView } from '@tunlo/contracts/cart/views';
import { refuseCommonly } from '@tunlo/contracts/refusal';
import { addMs, DAY_MS } from '@tunlo/units/time';
import type { Cart } from '../cart.ts';
import type { Person } from '../domain/context.ts';

/** A clerk needs another's load only to learn that it was received while they were weighing it. */
const OPEN_TO_CLERKS_MS = DAY_MS;

export async function loadView(
  { people, depots, clock }: Cart,
  reader: Person,
  load: Load,
): Promise<LoadView> {
  const isRecent = addMs(load.receivedAt, OPEN_TO_CLERKS_MS) > clock.now();
  const hadPart = reader.userId === load.receiverId || reader.userId === load.agentId;
  const mayRead = hadPart || reader.staff === 'operator' || (reader.staff === 'clerk' && isRecent);
  if (!mayRead) throw refuseCommonly('forbidden');
  const receiver = load.receiverId ? await people.get(load.receiverId) : null;
  const depot = await depots.get(load.depotId ?? FIRST_DEPOT_ID);
  return { load, receiverName: receiver?.name ?? null, depot: depot && depotCard(depot) };
}

export async function loadWithId({ loads, bins }: Cart, loadOrBinId: string): Promise<Load | null> {
  return loads.get((await bins.loadIdOf(loadOrBinId)) ?? loadOrBinId);
}

export async function findLoad(cart: Cart, reader: Person, loadOrBinId: string): Promise<LoadView | null> {
  const load = await loadWithId(cart, loadOrBinId);
  return load && loadView(cart, reader, load);
}
