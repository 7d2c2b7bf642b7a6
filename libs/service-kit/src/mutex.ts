export type KeyedMutex = <T>(key: string, work: () => Promise<T>) => Promise<T>;

type Queue = { length: number; last: Promise<unknown> };

/**
 * Runs work with the same key one at a time, within this process. It spares a burst of one person's calls from
 * racing each other; the database is what keeps them right across replicas. A full queue throws `refusal`.
 */
export function keyedMutex(longestQueue: number, refusal: () => Error): KeyedMutex {
  const queues = new Map<string, Queue>();

  return async <T>(key: string, work: () => Promise<T>): Promise<T> => {
    const queue = queues.get(key) ?? { length: 0, last: Promise.resolve() };
    if (queue.length >= longestQueue) throw refusal();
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
