import type { BinView, WalkInAccount } from '@tunlo/contracts/cart/views';
import { type Inputs, trpc } from '../../../lib/trpc.ts';
import { useCommandId } from '../../../lib/use-command-id.ts';
import type { Seller } from './draft.ts';
import { useShowBin } from './use-show-bin.ts';

type Goods = Pick<Inputs['walkIn']['weigh'], 'weighed' | 'replacesBinId'>;

/** Sends a weighing, for cash or for a transfer. `kept` is the account to use unless the seller gives another. */
export function useWeigh(): (seller: Seller, kept: WalkInAccount | null, goods: Goods) => Promise<BinView> {
  const onSuccess = useShowBin();
  const { idFor } = useCommandId();
  const forCash = trpc.walkIn.weigh.useMutation({ onSuccess });
  const forTransfer = trpc.walkIn.weighForTransfer.useMutation({ onSuccess });

  return ({ phone, noPhone, language, method, anotherAccount, bank, accountNumber }, kept, goods) => {
    if (noPhone || method === 'cash') {
      const weighing = { ...goods, language, phone: noPhone ? null : phone };
      return forCash.mutateAsync({ ...weighing, commandId: idFor(weighing) });
    }
    const account =
      kept && !anotherAccount
        ? ({ kind: 'kept', accountId: kept.accountId } as const)
        : ({ kind: 'typed', bank, accountNumber } as const);
    const weighing = { ...goods, language, phone, ...account };
    return forTransfer.mutateAsync({ ...weighing, commandId: idFor(weighing) });
  };
}
