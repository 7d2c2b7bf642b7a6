import { isDeepStrictEqual } from 'node:util';
import type { Caller } from '@tunlo/contracts/caller';
import type { BuyerView } from '@tunlo/contracts/settlement/selling';
import { audit } from '../../books/events.ts';
import type { Context } from '../../context.ts';
import { type Buyer, buyerView } from '../domain/buyer.ts';
import { NO_BALANCE } from '../domain/debt.ts';
import { requireBuyer } from '../queries/invoices.ts';
import { recordIdOf } from './act-or-ask.ts';

type Details = Omit<Buyer, 'id' | 'createdAt' | 'balance'>;

export function addBuyer(
  { transact, store, clock }: Context,
  { commandId, ...details }: Details & { commandId: string },
  operator: Caller,
): Promise<BuyerView> {
  const id = recordIdOf(operator, commandId);
  return transact(async (transaction) => {
    const now = clock.now();
    const earlier = await store.buyers.get(id);
    if (earlier) return buyerView(earlier, now);
    const buyer = { id, ...details, createdAt: now, balance: NO_BALANCE };
    await store.buyers.saveChanges([{ before: null, after: buyer }]);
    audit(transaction, operator, 'buyerAdded', { kind: 'system', id }, { buyer: buyer.name });
    return buyerView(buyer, now);
  });
}

export function editBuyer(
  context: Context,
  { buyerId: id, ...details }: Details & { buyerId: string },
  operator: Caller,
): Promise<BuyerView> {
  return context.transact(async (transaction) => {
    const before = await requireBuyer(context, id);
    const after = { ...before, ...details };
    if (!isDeepStrictEqual(before, after)) {
      await context.store.buyers.saveChanges([{ before, after }]);
      audit(transaction, operator, 'buyerEdited', { kind: 'system', id }, { buyer: after.name });
    }
    return buyerView(after, context.clock.now());
  });
}
