import type { Sale } from '@tunlo/contracts/cart/sale';
import { WALK_IN_PAYEE_PREFIX } from '@tunlo/contracts/settlement/due-facts';
import { addMs, DAY_MS } from '@tunlo/units/time';
import { withoutReservation } from '../domain/walk-in-room.ts';
import { sharedByPhones, walkInAccountOf } from '../queries/walk-in-accounts.ts';
import type { Books } from './books.ts';
import { alert } from './events.ts';

/** From a walk-in's last sale into an account. It outlasts their place among an agent's regulars. */
const KEPT_AFTER_SALE_MS = 100 * DAY_MS;

/** Notes a transfer to a walk-in as it is booked, and answers with their payee id. Any other sale has none. */
export async function noteWalkInTransfer(books: Books, sale: Sale): Promise<string | undefined> {
  if (sale.seller.kind !== 'walkIn' || sale.payment.method !== 'transfer') return undefined;
  const { context, transaction, now } = books;
  await books.changeParty(sale.agentId, (agent) => withoutReservation(agent, sale.binId, now));
  const account = await walkInAccountOf(context, sale);
  // Restored books may lack the account. The due then waits for its seller to claim it.
  if (!account) return WALK_IN_PAYEE_PREFIX + sale.binId;

  await context.store.accounts.save([{ ...account, used: true, scrubAt: addMs(now, KEPT_AFTER_SALE_MS) }]);
  const phones = account.used ? undefined : await sharedByPhones(context, account);
  if (phones) {
    const { bankName, lastDigits } = account;
    alert(transaction, 'sharedAccount', sale.binId, {
      phones,
      bankName,
      lastDigits,
      saleNumber: sale.number,
    });
  }
  return account.userId;
}

/** Paid dues go too, since their money may yet come back. Each keeps its account until its new payee redirects it. */
export async function handOver(books: Books, binId: string, userId: string): Promise<void> {
  const dues = (await books.duesOfSales([binId])).filter(({ walkInId }) => walkInId !== undefined);
  if (await books.context.isErased(userId))
    return books.context.store.accounts.forgetWalkIns(
      dues.flatMap(({ walkInId }) => walkInId ?? []),
      books.now,
    );
  const sale = await books.sales.get(binId);
  if (sale) books.sales.put({ ...sale, claimedBy: userId });
  await books.apply({ dues: dues.map((due) => ({ ...due, payeeId: userId })), entries: [] });
  books.payeesToConsider.add(userId);
}
