import type { PayoutView } from '@tunlo/contracts/settlement/dues';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../../lib/trpc.ts';

/** A Nigerian bank's fee and stamp duty come to about ₦100, however large the transfer. */
const MOST_LIKELY_FEE_KOBO = 250_00;

type Recorded = { bankReference: string; feeKobo: number };

/** A sentence about a fee that is unlikely, and one about a bank's reference that another payout has. */
export function usePayoutDoubts({
  reference,
  amountKobo,
}: PayoutView): (typed: Recorded) => Promise<string[]> {
  const { t } = useTranslation('operator');
  const { client } = trpc.useUtils();
  return async ({ bankReference, feeKobo }) => {
    const { items } = await client.operator.money.findPayouts.query({ search: bankReference });
    const other = items.find((payout) => payout.reference !== reference && payout.bankReference !== null);
    const doubts: string[] = [];
    if (feeKobo > Math.min(MOST_LIKELY_FEE_KOBO, amountKobo))
      doubts.push(t('doubts.fee', { feeKobo, amountKobo }));
    if (other) {
      const name = other.person ? t('fullName', { replace: other.person }) : other.reference;
      doubts.push(t('doubts.reference', { bankReference, amountKobo: other.amountKobo, name }));
    }
    return doubts;
  };
}
