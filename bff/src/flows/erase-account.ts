import { refuse } from '@tunlo/contracts/auth/refusals';
import { Refusal } from '@tunlo/contracts/refusal';
import { newId } from '@tunlo/service-kit/ids';
import { type Phrase, phrase } from '@tunlo/units/phrase';
import type { Instant } from '@tunlo/units/time';
import { type Services, unlessDown } from '../services.ts';

/** With cart or settlement down no one can say what is outstanding, so erasure is refused. */
async function answerTo<T>(call: Promise<T>): Promise<T> {
  const answer = await unlessDown(call, null);
  if (answer === null) throw refuse('erasureUnchecked');
  return answer;
}

/** Asked after cart: a sale leaves cart's list only once settlement has booked it, so none slips between. */
async function moneyOwed({ settlement }: Services): Promise<Phrase[]> {
  const { outstanding, tooSmall, amountKobo, chargedKobo } = await answerTo(settlement.outstanding());
  if (chargedKobo) return [phrase('auth.chargeOwed', { chargedKobo })];
  return outstanding ? [phrase(tooSmall ? 'auth.moneyTooSmall' : 'auth.moneyOwed', { amountKobo })] : [];
}

/** Why the caller cannot be erased yet. */
export async function erasureObstacles(services: Services): Promise<Phrase[]> {
  return [...(await answerTo(services.cart.outstanding())), ...(await moneyOwed(services))];
}

/** Stops the caller's new trade if nothing is outstanding, and says until when they can safely be erased. */
async function close(services: Services, closingId: string): Promise<Instant> {
  const { obstacles, eraseBy } = await answerTo(services.cart.beginClosing({ closingId }));
  const [reason] = obstacles.length > 0 ? obstacles : await moneyOwed(services);
  if (reason) throw new Refusal({ kind: 'conflict', reason, fields: null });
  return eraseBy;
}

/** Only a plain refusal shows that auth has not erased them, and will not. */
function isPlainNo(error: unknown): boolean {
  return error instanceof Refusal && error.kind !== 'unavailable';
}

/** Wherever the outcome is in doubt, the closing is left to lapse. */
export async function eraseAccount(services: Services, { password }: { password: string }): Promise<null> {
  const closingId = newId();
  let eraseBy: Instant | undefined;
  try {
    eraseBy = await close(services, closingId);
    return await services.auth.erase({ password, eraseBy });
  } catch (error) {
    if (!eraseBy || isPlainNo(error)) await unlessDown(services.cart.endClosing({ closingId }), null);
    throw error;
  }
}
