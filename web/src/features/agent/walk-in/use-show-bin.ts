import type { BinView } from '@tunlo/contracts/cart/views';
import { trpc } from '../../../lib/trpc.ts';

/** Puts a command's reply on the screen, without waiting for the live update. */
export function useShowBin(): (bin: BinView) => void {
  const utils = trpc.useUtils();
  return (bin: BinView): void => utils.buying.get.setData({ binId: bin.id }, bin);
}
