import { refuse } from '@tunlo/contracts/auth/refusals';
import { Refusal } from '@tunlo/contracts/refusal';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import { type Services, unlessDown } from '../services.ts';

/** Why the caller cannot be erased yet. With cart or settlement down no one can say, so it refuses. */
export async function erasureObstacles({ cart, settlement }: Services): Promise<Phrase[]> {
  // In this order: a sale leaves cart's list only once settlement has booked it, so none slips between.
  const goods = await unlessDown(cart.outstanding(), null);
  const money = goods && (await unlessDown(settlement.outstanding(), null));
  if (!goods || !money) throw refuse('erasureUnchecked');
  const owed = phrase(money.tooSmall ? 'auth.moneyTooSmall' : 'auth.moneyOwed', {
    amountKobo: money.amountKobo,
  });
  return money.outstanding ? [...goods, owed] : goods;
}

export async function eraseAccount(services: Services, input: { password: string }): Promise<null> {
  const [reason] = await erasureObstacles(services);
  if (reason) throw new Refusal({ kind: 'conflict', reason, fields: null });
  return services.auth.erase(input);
}
