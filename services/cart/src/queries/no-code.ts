import type { NoCodeAllowance, WalkInTerms } from '@tunlo/contracts/cart/views';
import { type Instant, lagosDay, startOfLagosDay } from '@tunlo/units/time';
import type { Cart } from '../cart.ts';
import { agentPriceState } from '../domain/pricing.ts';

export async function noCodeAllowance(
  cart: Cart,
  agentId: string,
  at: Instant,
): Promise<NoCodeAllowance | null> {
  const dailyKobo = cart.terms.noCodeDailyKobo;
  if (dailyKobo === null) return null;
  const boughtKobo = await cart.walkIns.boughtWithNoCodeKobo(agentId, startOfLagosDay(lagosDay(at)));
  return { dailyKobo, leftKobo: Math.max(0, dailyKobo - boughtKobo) };
}

export async function walkInTerms(cart: Cart, agentId: string): Promise<WalkInTerms> {
  const allowance = await noCodeAllowance(cart, agentId, cart.clock.now());
  const agent = await cart.agents.get(agentId);
  return {
    noCodeLimitKobo: cart.terms.noCodeLimitKobo,
    allowance,
    ussdCode: cart.ussdCode,
    ...(agent && { priceState: agentPriceState(agent) }),
  };
}
