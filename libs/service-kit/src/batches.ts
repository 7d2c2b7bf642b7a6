export type Batches<T> = {
  add(...items: T[]): void;
  /** Takes back whatever has yet to be handled. */
  takeWaiting(): T[];
  /** Resolves once all that was added so far has been handled. */
  flush(): Promise<void>;
};

/** Handles one batch at a time. What comes meanwhile makes up the next. `handle` must not throw. */
export function inBatches<T>(size: number, handle: (batch: T[]) => Promise<void>): Batches<T> {
  const waiting: T[][] = [];
  let handled = Promise.resolve();

  async function handleNext(): Promise<void> {
    const batch = waiting.shift();
    if (batch?.length) await handle(batch);
  }

  function addOne(item: T): void {
    const last = waiting.at(-1);
    if (last && last.length < size) last.push(item);
    else {
      waiting.push([item]);
      handled = handled.then(handleNext);
    }
  }

  return {
    add: (...items) => items.forEach(addOne),
    takeWaiting: () => waiting.flatMap((batch) => batch.splice(0)),
    flush: () => handled,
  };
}
