import type { Sale } from '@tunlo/contracts/cart/sale';
import { WALK_IN_PAYEE_PREFIX } from '@tunlo/contracts/settlement/due-facts';
import { newId } from '@tunlo/service-kit/ids';
import { addMs, DAY_MS } from '@tunlo/units/time';
import type { Context } from '../context.ts';
import { heldIfOwnAward } from '../disputes/hold-own-award.ts';
import { type Due, reconsidered } from '../domain/due.ts';
import { withoutReservation } from '../domain/walk-in-room.ts';
import { sharingOf, walkInAccountOf } from '../queries/walk-in-accounts.ts';
import type { Account } from '../store/accounts.ts';
import type { Books } from './books.ts';
import { alert } from './events.ts';

/** From a walk-in's last sale into an account. It outlasts their place among an agent's regulars. */
const KEPT_AFTER_SALE_MS = 100 * DAY_MS;

export const payeeFingerprint = ({ sealer }: Context, phone: string): string =>
  sealer.fingerprint(`walk-in-payee:${phone}`);

/** The payee id of a phone: that of its accounts, or of an award that is kept for it, or else a new one. */
export async function walkInIdOf({ context: { store } }: Books, phoneFingerprint: string): Promise<string> {
  const account = await store.accounts.anyOfPhone(phoneFingerprint);
  if (account) return account.userId;
  const [kept] = await store.dues.keptForPhone(phoneFingerprint);
  return kept?.payeeId ?? WALK_IN_PAYEE_PREFIX + newId();
}

const withoutPhone = ({ phoneFingerprint: _phoneFingerprint, ...due }: Due): Due => due;

/** A walk-in's code has just vouched for this account, so the awards that were kept for their phone go there too. */
async function payKeptAwards(books: Books, { id: accountId, phoneFingerprint }: Account): Promise<void> {
  if (!phoneFingerprint) return;
  const kept = books.dues.track(await books.context.store.dues.keptForPhone(phoneFingerprint));
  for (const due of kept.filter((each) => each.phoneFingerprint)) {
    const addressed = reconsidered({ ...withoutPhone(due), accountId }, books.now);
    await books.apply({ dues: [await heldIfOwnAward(books, addressed)] });
  }
}

/** One bank account has one flag, which each further phone takes over. */
async function flagIfShared(
  { context, transaction, now }: Books,
  account: Account,
  sale: Sale,
): Promise<void> {
  const { sharedByPhones: phones } = await sharingOf(context, account);
  if (!phones) return;
  const { bankName, lastDigits } = account;
  const { binId, number: saleNumber } = sale;
  await context.store.accounts.clearShared(account);
  await context.store.accounts.save([{ ...account, sharedIn: { binId, saleNumber, phones, since: now } }]);
  alert(transaction, 'sharedAccount', binId, { phones, bankName, lastDigits, saleNumber });
  transaction.invalidate('operator', 'staff');
}

/** Notes a transfer to a walk-in as it is booked, and answers with their payee id. Any other sale has none. */
export async function noteWalkInTransfer(books: Books, sale: Sale): Promise<string | undefined> {
  if (sale.seller.kind !== 'walkIn' || sale.payment.method !== 'transfer') return undefined;
  const { context, now } = books;
  await books.changeParty(sale.agentId, (agent) => withoutReservation(agent, sale.binId, now));
  const account = await walkInAccountOf(context, sale);
  // Restored books may lack the account. The due then waits for its seller to claim it.
  if (!account) return WALK_IN_PAYEE_PREFIX + sale.binId;

  const used = { ...account, used: true, scrubAt: addMs(now, KEPT_AFTER_SALE_MS) };
  await context.store.accounts.save([used]);
  await payKeptAwards(books, account);
  if (!account.used) await flagIfShared(books, used, sale);
  return account.userId;
}

/** Paid dues go too, since their money may yet come back. Each keeps its account until its new payee redirects it. */
export async function handOver(books: Books, binId: string, userId: string): Promise<void> {
  const ofSale = [...(await books.duesOfSales([binId])), ...(await books.awardsOfSale(binId))];
  const dues = ofSale.filter(({ walkInId }) => walkInId !== undefined);
  if (await books.context.isErased(userId))
    return books.context.store.accounts.forgetWalkIns(
      dues.flatMap(({ walkInId }) => walkInId ?? []),
      books.now,
    );
  const sale = await books.sales.get(binId);
  if (sale) books.sales.put({ ...sale, claimedBy: userId });
  for (const due of dues)
    await books.apply({ dues: [await heldIfOwnAward(books, { ...withoutPhone(due), payeeId: userId })] });
  books.payeesToConsider.add(userId);
}
