import type { Caller } from '@tunlo/contracts/caller';
import { ProductChanged } from '@tunlo/contracts/catalogue/events';
import { OperatorActed } from '@tunlo/contracts/operator-events';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Phrase } from '@tunlo/units/phrase';
import type { Context } from '../context.ts';
import { type Revision, snapshotOf } from '../domain/product.ts';

type Subject = { kind: 'product' | 'system'; id: string };

export function audit(transaction: Transaction, operator: Caller, subject: Subject, action: Phrase): void {
  transaction.emit(OperatorActed, {
    staffId: operator.userId,
    action: action.code,
    subject,
    details: action.params ?? {},
  });
}

/** The one way in which products are written, so that none changes without its history, event and audit line. */
export async function saveRevisions(
  { products, prices }: Context,
  transaction: Transaction,
  operator: Caller,
  revisions: readonly Revision[],
): Promise<void> {
  await prices.record(revisions);
  for (const { product, actions } of revisions) {
    await products.save(product);
    transaction.emit(ProductChanged, { product: snapshotOf(product), staffId: operator.userId });
    for (const action of actions) audit(transaction, operator, { kind: 'product', id: product.id }, action);
  }
  transaction.invalidate('catalogue', 'everyone');
}
