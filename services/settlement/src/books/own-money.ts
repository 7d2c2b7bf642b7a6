import type { Caller } from '@tunlo/contracts/caller';
import { isWalkInPayee } from '@tunlo/contracts/settlement/due-facts';
import { refuse } from '@tunlo/contracts/settlement/refusals';
import type { Due } from '../domain/due.ts';
import { ownersOf, walkInAccountOf } from '../queries/walk-in-accounts.ts';
import type { BookedSale } from '../store/ledger.ts';
import { refusedTo } from './approvals.ts';

import type { Books } from './books.ts';

/** For a walk-in, whoever has claimed the sale or has its account. */
async function sellersOf({ context }: Books, sale: BookedSale): Promise<string[]> {
  const { seller, claimedBy } = sale;
  if (seller.kind === 'user') return [seller.id];
  const account = await walkInAccountOf(context, sale);
  return [...(claimedBy ? [claimedBy] : []), ...(account ? await ownersOf(context, account) : [])];
}

/** The payees and agents of these dues, and the sellers of their sales. */
export async function partiesTo(books: Books, dues: readonly Due[]): Promise<string[]> {
  const sales = await books.sales.byIds([...new Set(dues.map(({ binId }) => binId))]);
  const sellerIds: string[] = [];
  for (const sale of sales) sellerIds.push(...(await sellersOf(books, sale)));
  // A walk-in's award may go to the account of another of their sales.
  for (const { disputeId, payeeId, accountId } of dues) {
    const account =
      disputeId && accountId && isWalkInPayee(payeeId) && (await books.context.store.accounts.get(accountId));
    if (account) sellerIds.push(...(await ownersOf(books.context, account)));
  }
  return [...new Set([...sellerIds, ...dues.flatMap(({ payeeId, agentId }) => [payeeId, agentId])])];
}

/** Its agent, its seller, and whomever its awards reach. */
export async function partiesToSale(books: Books, sale: BookedSale): Promise<string[]> {
  const awarded = await partiesTo(books, await books.awardsOfSale(sale.binId));
  return [...new Set([sale.agentId, ...(await sellersOf(books, sale)), ...awarded])];
}

export async function refuseOwnMoney(books: Books, { userId }: Caller, dues: readonly Due[]): Promise<void> {
  if ((await partiesTo(books, dues)).includes(userId)) throw refuse('ownMoney');
}

/** Those of these dues to which this person is a party. */
export async function ownDues(books: Books, { userId }: Caller, dues: readonly Due[]): Promise<Due[]> {
  if (!(await partiesTo(books, dues)).includes(userId)) return [];
  const own: Due[] = [];
  for (const due of dues) if ((await partiesTo(books, [due])).includes(userId)) own.push(due);
  return own;
}

/** Or the next day's bound would undo any refusal. */
export async function refuseOwnRefusal(
  books: Books,
  { userId }: Caller,
  dues: readonly Due[],
): Promise<void> {
  for (const due of dues) if ((await refusedTo(books, userId, due)).length > 0) throw refuse('approvalOwn');
}

/** More room under an agent's limit would pay the agent's sellers, so none of them may make it. */
export async function refuseOwnLimit(books: Books, { userId }: Caller, agentId: string): Promise<void> {
  if (userId === agentId || (await books.context.store.dues.restsOnLimit(userId, agentId)))
    throw refuse('ownLimit');
}
