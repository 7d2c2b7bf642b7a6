import { setTimeout } from 'node:timers/promises';
import { refuse } from '@tunlo/contracts/cart/refusals';
import type { DomainEvent } from '@tunlo/contracts/event';
import type { Audience, LiveTopic } from '@tunlo/contracts/live';
import type { Transaction } from '@tunlo/service-kit/transaction';
import type { Cart } from '../cart.ts';
import { agentIdOf, type Bin, isSold, sellerIdOf } from '../domain/bin.ts';
import type { Person } from '../domain/context.ts';
import type { Decision } from '../domain/decision.ts';
import { isConflict } from '../store/bins.ts';

const MOST_ATTEMPTS = 40;
const LONGEST_PAUSE_MS = 30;

/** Runs a load, decide and save until no other write comes between them. */
export async function retryOnConflict<T>(attempt: () => Promise<T>): Promise<T> {
  for (let tries = 0; tries < MOST_ATTEMPTS; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (!isConflict(error)) throw error;
      await setTimeout(Math.random() * LONGEST_PAUSE_MS);
    }
  }
  throw refuse('busy');
}

/** The agent who has just lost the bin is told too. */
function refreshScreens(
  screens: { invalidate(topic: LiveTopic, audience: Audience): void },
  before: Bin,
  after: Bin,
): void {
  if (after.revision === before.revision) return;
  const people = [sellerIdOf(after), agentIdOf(after) ?? agentIdOf(before)];
  screens.invalidate(
    'bin',
    people.filter((id: string | null) => id !== null),
  );
  if (isSold(before)) screens.invalidate('operator', 'staff');
}

export function emitAll(transaction: Transaction, events: readonly DomainEvent[]): void {
  for (const { event, data } of events) transaction.emit(event, data);
}

export async function saveIn(
  transaction: Transaction,
  cart: Cart,
  before: Bin,
  decision: Decision,
): Promise<void> {
  if (decision.bin.version === before.version) return;
  await cart.bins.save(before, decision.bin);
  emitAll(transaction, decision.events);
  refreshScreens(transaction, before, decision.bin);
}

/** A change with no event is a single write, so it needs no transaction. */
export async function save(cart: Cart, before: Bin, decision: Decision): Promise<void> {
  if (decision.bin.version === before.version) return;
  if (decision.events.length > 0) {
    return cart.transact((transaction: Transaction) => saveIn(transaction, cart, before, decision));
  }
  await cart.bins.save(before, decision.bin);
  refreshScreens(cart, before, decision.bin);
}

/** For a command on many bins, which loads them inside its transaction: all of them change, or none. */
export function changeMany<T>(
  cart: Cart,
  { userId }: Person,
  work: (transaction: Transaction) => Promise<T>,
): Promise<T> {
  return cart.withLock(`${userId}:many`, () => cart.transact(work));
}
