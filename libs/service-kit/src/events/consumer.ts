import type { EventType } from '@tunlo/contracts/event';
import type { Instant } from '@tunlo/units/time';
import type { Transaction } from '../transaction.ts';

/** A `republished` event restates how things stand, to rebuild a projection. Nothing new has happened. */
export type EventMeta = { id: string; at: Instant; republished?: boolean };

/**
 * Runs inside the transaction that records the event as handled, perhaps beside other events. It is given
 * each event once, but in any order.
 */
export type Consumer<Data = unknown> = {
  event: EventType<Data>;
  handle(data: Data, transaction: Transaction, meta: EventMeta): Promise<unknown>;
};

export function on<Data>(event: EventType<Data>, handle: Consumer<Data>['handle']): Consumer<Data> {
  return { event, handle };
}
