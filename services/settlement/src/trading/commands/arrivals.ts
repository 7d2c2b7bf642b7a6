import type { Books } from '../../books/books.ts';
import { correctStock } from './correct-stock.ts';
import { type Arrival, takeIn } from './take-in.ts';

const waiting = new WeakMap<Books, Arrival[]>();

/** Queues goods for `stockArrivals`. A load's bins that share a transaction are stocked as one, which saves most of the writes. */
export function noteArrival(books: Books, arrival: Arrival): void {
  const arrivals = waiting.get(books) ?? [];
  waiting.set(books, arrivals);
  const last = arrivals.findLast(({ load }) => load.id === arrival.load.id);
  if (last && last.sales.length > 0 && arrival.sales.length > 0) {
    last.sales = [...last.sales, ...arrival.sales];
    last.bookedKobo += arrival.bookedKobo;
  } else arrivals.push({ ...arrival });
}

export async function stockArrivals(books: Books): Promise<void> {
  for (const arrival of waiting.get(books) ?? [])
    await (arrival.sales.length > 0 ? takeIn(books, arrival) : correctStock(books, arrival));
}
