import type { Closing } from '@tunlo/contracts/cart/views';
import { addMs } from '@tunlo/units/time';
import type { Cart } from '../cart.ts';
import { ERASE_WITHIN_MS, mayTrade, withClosing, withoutClosing } from '../domain/closing.ts';
import type { Person } from '../domain/context.ts';
import { outstanding } from '../queries/personal.ts';

/** Ask inside the transaction that begins a trade: that and a closing then cannot both commit unseen by the other. */
export async function isTrading({ traders, clock }: Cart, userId: string): Promise<boolean> {
  return mayTrade(await traders.lock(userId), clock.now());
}

export function beginClosing(cart: Cart, user: Person, closingId: string): Promise<Closing> {
  return cart.transact(async (): Promise<Closing> => {
    const trader = await cart.traders.lock(user.userId);
    const obstacles = await outstanding(cart, user);
    const now = cart.clock.now();
    if (obstacles.length === 0) await cart.traders.save(withClosing(trader, closingId, now));
    return { obstacles, eraseBy: addMs(now, ERASE_WITHIN_MS) };
  });
}

export function endClosing(
  { traders, clock, transact }: Cart,
  { userId }: Person,
  id: string,
): Promise<void> {
  return transact(async () => traders.save(withoutClosing(await traders.lock(userId), id, clock.now())));
}
