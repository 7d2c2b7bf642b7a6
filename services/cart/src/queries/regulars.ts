import type { Regular } from '@tunlo/contracts/cart/views';
import { addMs, DAY_MS } from '@tunlo/units/time';
import type { Cart } from '../cart.ts';
import { phoneOf, type SoldBin } from '../domain/bin.ts';
import { moneyOf, type Payments, redirectionOf } from '../domain/money.ts';
import { walkInAccountOf } from '../domain/walk-in-transfer.ts';
import type { Visits } from '../store/walk-ins.ts';
import { paymentsOf } from './present.ts';

const REGULAR_FOR_MS = 90 * DAY_MS;
const MOST_REGULARS = 50;

function hasFailed(bin: SoldBin, payments: Payments): boolean {
  return moneyOf(bin, payments).seller.status === 'failed' || redirectionOf(bin.sale, payments.dues) !== null;
}

/** It shows only what the agent typed themselves. A claim changes nothing here, or the list would tell them of it. */
export async function regulars(cart: Cart, agentId: string): Promise<Regular[]> {
  const { open } = cart.sealer;
  const visits = await cart.walkIns.visitsTo(
    agentId,
    addMs(cart.clock.now(), -REGULAR_FOR_MS),
    MOST_REGULARS,
  );
  const payments = await paymentsOf(
    cart,
    visits.flatMap(({ lastTransfer }: Visits) => lastTransfer ?? []),
  );
  return visits.flatMap(({ count: saleCount, last, lastTransfer }: Visits): Regular[] => {
    const phone = phoneOf(last);
    if (!phone) return [];
    const account =
      lastTransfer && !hasFailed(lastTransfer, payments) ? walkInAccountOf(lastTransfer, open) : null;
    const { soldAt: lastSoldAt, payment } = last.sale;
    return [
      {
        phone: open(phone.sealed),
        language: phone.language,
        saleCount,
        lastSoldAt,
        account,
        lastMethod: payment.method,
      },
    ];
  });
}
