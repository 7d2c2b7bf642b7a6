import type { Transaction } from './transaction.ts';

export type Gather<Item> = (transaction: Transaction, ...items: Item[]) => void;

/**
 * Collects items through a transaction, and handles them together just before it commits. A round trip to the
 * database costs far more than a row does, so a batch of events should make each read and write once.
 */
export function gathering<Item>(
  handleAll: (items: Item[], transaction: Transaction) => Promise<void>,
): Gather<Item> {
  const gathered = new WeakMap<Transaction, Item[]>();

  return (transaction: Transaction, ...items: Item[]): void => {
    const earlier = gathered.get(transaction);
    if (earlier) earlier.push(...items);
    if (earlier || items.length === 0) return;
    gathered.set(transaction, items);
    transaction.beforeCommit((): Promise<void> => {
      // What is gathered from here on, by another step, is handled in a round of its own.
      gathered.delete(transaction);
      return handleAll(items, transaction);
    });
  };
}
