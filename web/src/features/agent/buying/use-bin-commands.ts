import type { BinView } from '@tunlo/contracts/cart/views';
import { useRef } from 'react';
import { newCommandId } from '../../../lib/retry.ts';
import { trpc } from '../../../lib/trpc.ts';

type Buying = ReturnType<typeof trpc.useUtils>['client']['buying'];
type Target = { binId: string; revision: number; commandId: string };

export type Send = (command: (buying: Buying, target: Target) => Promise<BinView>) => Promise<BinView>;

/**
 * Sends an agent's commands one after another, each naming the revision that the one before it made. So a weight
 * typed just before Validate is saved first, and if it is refused, nothing is validated.
 */
export function useBinCommands({ id: binId, revision: shownRevision }: BinView): Send {
  const utils = trpc.useUtils();
  const queue = useRef<Promise<BinView>>(undefined);
  const ownRevision = useRef(0);

  async function run(command: Parameters<Send>[0], earlier?: Promise<BinView>): Promise<BinView> {
    await earlier;
    const revision = Math.max(shownRevision, ownRevision.current);
    try {
      const bin = await command(utils.client.buying, { binId, revision, commandId: newCommandId() });
      ownRevision.current = bin.revision;
      utils.buying.get.setData({ binId }, (known) => (known && known.revision > bin.revision ? known : bin));
      return bin;
    } finally {
      void utils.buying.invalidate();
    }
  }

  return async (command: Parameters<Send>[0]): Promise<BinView> => {
    const sending = run(command, queue.current);
    queue.current = sending;
    try {
      return await sending;
    } finally {
      if (queue.current === sending) queue.current = undefined;
    }
  };
}
