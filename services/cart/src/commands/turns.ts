import { refuse } from '@tunlo/contracts/cart/refusals';

const LONGEST_QUEUE = 100;

export type InTurn = <T>(key: string, work: () => Promise<T>) => Promise<T>;

type Queue = { length: number; last: Promise<unknown> };

/**
 * Runs work with the same key one at a time. Version checks are what keep a bin right, across every copy of the
 * service; this only spares one person's burst of taps from racing, losing and starting again.
 */
export function takeTurns(): InTurn {
  const queues = new Map<string, Queue>();

  return async <T>(key: string, work: () => Promise<T>): Promise<T> => {
    const queue = queues.get(key) ?? { length: 0, last: Promise.resolve() };
    if (queue.length >= LONGEST_QUEUE) throw refuse('busy');
    queues.set(key, queue);
    queue.length++;
    const turn = queue.last.then(work, work);
    queue.last = turn;
    try {
      return await turn;
    } finally {
      if (--queue.length === 0) queues.delete(key);
    }
  };
}
