import type { MyBin } from '@tunlo/contracts/cart/views';
import { errorResponseOf } from '../errors.ts';
import { newCommandId } from '../retry.ts';
import type { trpc } from '../trpc.ts';
import {
  type BinChange,
  type BinEdit,
  baselineOf,
  type Conflict,
  checkChange,
  productIdOf,
  withChange,
} from './bin-change.ts';
import type { Outbox, Unsent } from './outbox.ts';

export type Utils = ReturnType<typeof trpc.useUtils>;
export type ChangeResult = 'made' | 'waiting' | 'full' | Conflict;

export interface BinSender {
  /** Stores an edit of this bin, and answers once there has been a try at sending it. */
  make: (bin: MyBin, edit: BinEdit) => Promise<ChangeResult>;
  sendWaiting: () => Promise<void>;
}

const MOST_WAITING = 500;

/** The server did not answer, or its answer was not about the change. */
function mayWorkLater(status: number): boolean {
  return status === 401 || status === 429 || status > 500;
}

/** A product's latest change speaks for its earlier ones. Another tab may have settled this one already. */
function settle(unsent: Unsent, change: BinChange, cause?: Conflict['cause']): Unsent {
  const waiting = unsent.waiting.filter(({ commandId }) => commandId !== change.commandId);
  if (waiting.length === unsent.waiting.length) return unsent;
  const others = unsent.conflicts.filter(
    (each) => productIdOf(each.change.edit) !== productIdOf(change.edit),
  );
  return { waiting, conflicts: cause ? [...others, { change, cause }] : others };
}

/** It names the revision that was judged, so nothing that happens in between can be overwritten. */
function sendEdit({ client }: Utils, { commandId, edit }: BinChange, bin: MyBin): Promise<MyBin> {
  const command = { commandId, binId: bin.id, revision: bin.revision };
  if (edit.kind === 'clear') return client.bin.clear.mutate(command);
  const line = { ...command, productId: edit.goods.productId };
  if (edit.kind === 'remove') return client.bin.removeLine.mutate(line);
  return client.bin.setLine.mutate({ ...line, weightGrams: edit.weightGrams });
}

/** Without locks, as on plain HTTP, two tabs may both send. The server still makes each change once. */
async function inOneTab(work: () => Promise<boolean>): Promise<boolean> {
  return 'locks' in navigator ? navigator.locks.request('outbox', work) : work();
}

/** Every edit of the bin goes through the outbox, with or without a signal: one at a time, in the order made. */
export function createBinSender(outbox: Outbox, utils: Utils): BinSender {
  const { mine } = utils.bin;
  /** The revision on screen at each tap. It is forgotten once a change has had to wait. */
  const agreed = new Map<string, number>();
  let sending: Promise<void> | undefined;

  /** On a weak signal an earlier read can arrive later, and would put an older bin back on screen. */
  async function show(bin: MyBin): Promise<MyBin> {
    if (mine.getData()) await mine.cancel();
    mine.setData(undefined, bin);
    return bin;
  }

  async function readBin(): Promise<MyBin> {
    return show(await utils.client.bin.mine.query());
  }

  async function send(change: BinChange, known: MyBin | undefined): Promise<Conflict['cause'] | undefined> {
    const checkAgainst = (bin: MyBin): ReturnType<typeof checkChange> =>
      checkChange(change, bin, agreed.get(change.commandId));
    // The cached bin saves a round trip, but only the server's is grounds for not sending.
    const bin = known && checkAgainst(known) === 'ready' ? known : await readBin();
    const verdict = checkAgainst(bin);
    if (verdict !== 'ready') return verdict === 'done' ? undefined : verdict;
    try {
      await show(await sendEdit(utils, change, bin));
      return undefined;
    } catch (error) {
      const response = errorResponseOf(error);
      if (!response || mayWorkLater(response.status)) throw error;
      if (response.refusal?.code === 'cart.staleRevision') return send(change, undefined);
      return response.refusal ?? { code: 'common.internal' };
    }
  }

  /** Answers whether it got to the end. */
  async function drain(): Promise<boolean> {
    await outbox.reload();
    for (;;) {
      const [change] = outbox.current().waiting;
      if (!change) return true;
      try {
        const cause = await send(change, mine.getData());
        await outbox.update((unsent) => settle(unsent, change, cause));
      } catch (error) {
        console.info('Changes to the bin are kept for later', error);
        return false;
      }
    }
  }

  async function sendAll(): Promise<void> {
    // A tap may come while the lock is being let go.
    let reachable = navigator.onLine;
    while (reachable && outbox.current().waiting.length > 0) reachable = await inOneTab(drain);
    agreed.clear();
    void mine.invalidate();
  }

  function sendWaiting(): Promise<void> {
    sending ??= sendAll().finally(() => {
      sending = undefined;
    });
    return sending;
  }

  async function make(bin: MyBin, edit: BinEdit): Promise<ChangeResult> {
    const ahead = outbox.current().waiting;
    if (ahead.length >= MOST_WAITING) return 'full';
    const commandId = newCommandId();
    const seen = baselineOf(ahead.reduce(withChange, bin), edit);
    const change = { commandId, madeAt: new Date().toISOString(), edit, seen };
    agreed.set(commandId, bin.revision);
    await outbox.update((unsent) => ({ ...unsent, waiting: [...unsent.waiting, change] }));
    await sendWaiting();

    const { waiting, conflicts } = outbox.current();
    if (waiting.some((each) => each.commandId === commandId)) return 'waiting';
    return conflicts.find((each) => each.change.commandId === commandId) ?? 'made';
  }

  return { make, sendWaiting };
}
