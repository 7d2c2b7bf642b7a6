import { paidOutKobo } from '@tunlo/contracts/cart/disputes';
import { AwardChanged, type awardStatuses } from '@tunlo/contracts/settlement/events';
import { phrase } from '@tunlo/units/phrase';
import type { Books } from '../books/books.ts';
import { walkInIdOf } from '../books/walk-ins.ts';
import { ownersOf, walkInAccountOf } from '../queries/walk-in-accounts.ts';
import type { Account } from '../store/accounts.ts';
import type { BookedSale } from '../store/ledger.ts';
import type { Doing, TradeAct } from '../trading/commands/act-or-ask.ts';
import {
  type AwardRequest,
  awardRequest,
  bookAward,
  bookCharge,
  isBooked,
  type Payee,
} from './domain/award.ts';
import { holdForDispute } from './hold.ts';

export function announceAward(
  { transaction }: Books,
  { disputeId, round, chargeAgentKobo }: AwardRequest,
  status: (typeof awardStatuses)[number],
): void {
  transaction.emit(AwardChanged, { disputeId, round, status, chargeOwedKobo: chargeAgentKobo });
}

async function saleOf(books: Books, { binId }: AwardRequest): Promise<BookedSale> {
  const sale = await books.sales.get(binId);
  if (!sale) throw new Error(`Sale ${binId} has an award, and is not in the books`);
  return sale;
}

/** Any agent can type an account beside any phone, so a walk-in is paid only into one that they have sold into. */
async function accountSoldInto(
  { context }: Books,
  sale: BookedSale,
  { phoneFingerprint }: AwardRequest,
): Promise<Account | null> {
  return (
    (await walkInAccountOf(context, sale)) ??
    (phoneFingerprint ? await context.store.accounts.lastUsedBy(phoneFingerprint) : null)
  );
}

/** Those whom cart named, and the owners of a walk-in's account, of which cart knows nothing on a cash sale. */
export async function partiesToAward(books: Books, request: AwardRequest): Promise<string[]> {
  const account = await accountSoldInto(books, await saleOf(books, request), request);
  return [...new Set([...request.partyIds, ...(account ? await ownersOf(books.context, account) : [])])];
}

/** With no account, a walk-in's award waits under their phone's payee id for a sale by transfer, or for their claim. */
async function sellerAsPayee(
  books: Books,
  sale: BookedSale,
  request: AwardRequest,
  { staffId, approverId }: Doing,
): Promise<Payee> {
  const userId = sale.seller.kind === 'user' ? sale.seller.id : sale.claimedBy;
  if (userId) return { payeeId: userId, accountId: null };
  const { phoneFingerprint } = request;
  const account = await accountSoldInto(books, sale, request);
  const deciderIds = approverId ? [staffId, approverId] : [staffId];
  if (account) return { payeeId: account.userId, accountId: account.id, deciderIds };
  // With no phone, it was claimed in cart, and the claim is on its way here.
  const payeeId = await walkInIdOf(books, phoneFingerprint ?? sale.binId);
  return { payeeId, accountId: null, deciderIds, ...(phoneFingerprint && { phoneFingerprint }) };
}

async function perform(books: Books, request: AwardRequest, doing: Doing): Promise<void> {
  const { disputeId, round, binId, paySellerKobo, payAgentKobo, chargeAgentKobo: owedKobo } = request;
  announceAward(books, request, 'booked');
  const sale = await saleOf(books, request);
  const { agentId } = sale;
  await holdForDispute(books, sale, disputeId, null);
  if (isBooked(disputeId, await books.entriesOf([binId]))) return;
  if (paySellerKobo > 0)
    await books.apply(
      bookAward(sale, request, 'seller', await sellerAsPayee(books, sale, request, doing), books.now),
    );
  if (payAgentKobo > 0)
    await books.apply(bookAward(sale, request, 'agent', { payeeId: agentId, accountId: null }, books.now));
  if (owedKobo === 0) return;
  await books.apply({ entries: [bookCharge(sale, request, books.now)] });
  await books.changeParty(agentId, (agent) => ({
    ...agent,
    charges: [...(agent.charges ?? []), { disputeId, round, binId, owedKobo }],
  }));
  books.payeesToConsider.add(agentId);
  books.transaction.invalidate('payment', [agentId]);
}

export const award: TradeAct<AwardRequest, void> = {
  action: 'award',
  request: awardRequest,
  async assess(books, request) {
    const { binId, paySellerKobo, payAgentKobo, chargeAgentKobo } = request;
    const { number, totalKobo } = await saleOf(books, request);
    const sums = { number, totalKobo, paySellerKobo, payAgentKobo, chargeAgentKobo };
    const details = [phrase('settlement.approvalOfAward', sums)];
    const partyIds = await partiesToAward(books, request);
    return { amountKobo: paidOutKobo(request), subject: { kind: 'bin', id: binId }, details, partyIds };
  },
  perform,
};
