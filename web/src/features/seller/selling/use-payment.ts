import type { BinView, SubmissionView } from '@tunlo/contracts/cart/views';
import { trpc } from '../../../lib/trpc.ts';
import { useKeptState } from '../../../lib/use-kept-state.ts';
import { chosenOption, type PaymentOption, paymentOptions } from './payment-choice.ts';

export interface PaymentState {
  accounts: 'loading' | 'unlisted' | 'none' | 'listed';
  options: PaymentOption[];
  chosen: PaymentOption | undefined;
  pick: (key: string) => void;
  /** Paying this sale by transfer would pass its agent's limit. */
  wouldBeHeld: boolean;
}

export function usePayment(bin: BinView, { id, agentId, cashOffered }: SubmissionView): PaymentState {
  const [pickedKey, pick] = useKeptState<string | undefined>(`payment:${id}`, undefined);
  const { data: saved, isFetched } = trpc.payment.accounts.useQuery();
  const held = trpc.payment.wouldHold.useQuery({ agentIds: [agentId], amountKobo: bin.totalKobo });
  const options = isFetched ? paymentOptions(saved ?? 'unlisted', cashOffered) : [];
  const chosen = chosenOption(options, pickedKey);

  function accountsState(): PaymentState['accounts'] {
    if (saved) return saved.length > 0 ? 'listed' : 'none';
    return isFetched ? 'unlisted' : 'loading';
  }

  return {
    accounts: accountsState(),
    options,
    chosen,
    pick,
    wouldBeHeld: chosen?.choice.method !== 'cash' && (held.data?.includes(agentId) ?? false),
  };
}
