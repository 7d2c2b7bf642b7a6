import type { Stoppable } from './process.ts';

/** Notes how to undo a step of starting. */
export type Defer = (undo: () => Promise<void> | undefined) => void;

/** Starts something in steps. Stopping it, or failing half way, undoes them in reverse order. */
export async function startInSteps<T>(start: (defer: Defer) => Promise<T>): Promise<T & Stoppable> {
  const undos: Parameters<Defer>[0][] = [];
  async function stop(): Promise<void> {
    for (const undo of undos.splice(0).reverse()) await undo();
  }
  try {
    return { ...(await start((undo): void => void undos.push(undo))), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
