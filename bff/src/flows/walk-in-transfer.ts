import type { BinView } from '@tunlo/contracts/cart/views';
import type { walkInSale, weighing } from '@tunlo/contracts/cart/walk-in-api';
import { isRefusal, Refusal } from '@tunlo/contracts/refusal';
import type { walkInAccount } from '@tunlo/contracts/settlement/walk-ins';
import type * as z from 'zod';
import { type Services, unlessDown } from '../services.ts';

/** The account's number goes to settlement alone. Cart gets its proof of the holder, and of what can be paid. */
export async function weighForTransfer(
  { cart, settlement }: Services,
  {
    commandId,
    replacesBinId,
    language,
    weighed,
    ...account
  }: z.input<typeof weighing> & z.input<typeof walkInAccount>,
): Promise<BinView> {
  const { sealedProof } = await settlement.keepWalkInAccount(account);
  return cart.weighWalkInForTransfer({ commandId, replacesBinId, language, weighed, sealedProof });
}

/** The agent's room may have gone since the weighing, so a transfer is sold only once settlement has set it aside. */
export async function sellWalkIn(
  { cart, settlement }: Services,
  sale: z.input<typeof walkInSale>,
): Promise<BinView> {
  const { binId } = sale;
  const bin = await cart.bin({ binId }).catch((error: unknown): null => {
    // Cart's answer to the sale says better why a bin has gone.
    if (isRefusal(error, 'notFound')) return null;
    throw error;
  });
  const transfer = bin?.actions.includes('sellWalkIn') && bin.walkIn?.transfer;
  if (!bin || !transfer) return cart.sellWalkIn(sale);

  await settlement.reserveRoom({ binId, accountId: transfer.accountId, amountKobo: bin.totalKobo });
  try {
    return await cart.sellWalkIn(sale);
  } catch (error) {
    // Where the outcome is in doubt, the reservation is left to lapse.
    if (error instanceof Refusal && error.kind !== 'unavailable')
      await unlessDown(settlement.freeRoom({ binId }), null);
    throw error;
  }
}
