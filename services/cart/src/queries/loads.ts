import type { Load } from '@tunlo/contracts/cart/sale';
import type { LoadView } from '@tunlo/contracts/cart/views';
import type { Cart } from '../cart.ts';

export async function loadView({ people }: Cart, load: Load): Promise<LoadView> {
  const receiver = load.receiverId ? await people.get(load.receiverId) : null;
  return { load, receiverName: receiver?.name ?? null };
}

export async function findLoad(cart: Cart, loadOrBinId: string): Promise<LoadView | null> {
  const load = await cart.loads.get((await cart.bins.loadIdOf(loadOrBinId)) ?? loadOrBinId);
  return load && loadView(cart, load);
}
