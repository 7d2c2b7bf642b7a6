import { settlementApi } from '@tunlo/contracts/settlement/api';
import type { PayoutView } from '@tunlo/contracts/settlement/dues';
import { plainNaira } from '@tunlo/units/money';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { TextField } from '../../../components/text-field.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { Decision, ReasonField } from '../parts/decision.tsx';
import { NairaField } from '../parts/fields.tsx';
import { nairaOr } from '../parts/money-fields.ts';
import { useConsoleWords } from '../parts/use-words.ts';
import { usePayoutDoubts } from './use-payout-doubts.ts';

/** `was` is among the form's values, so that it stays what filled the form. */
const correctionForm = settlementApi.correctPayout.input
  .omit({ reference: true })
  .extend({ feeKobo: nairaOr(0) });

export function CorrectPayout(payout: PayoutView): ReactNode {
  const { t } = useTranslation('operator');
  const { decision } = useConsoleWords();
  const { reference, amountKobo, bankReference, feeKobo } = payout;
  const correct = trpc.operator.money.correctPayout.useMutation();
  return (
    <Decision
      words={decision('correctPayout', { reference, amountKobo })}
      schema={correctionForm}
      defaultValues={{
        was: { bankReference, feeKobo },
        bankReference: bankReference ?? '',
        feeKobo: plainNaira(feeKobo),
        reason: '',
      }}
      doubtsOf={usePayoutDoubts(payout)}
      onDecide={(values) => correct.mutateAsync({ reference, ...values })}
    >
      {(form) => (
        <>
          <TextField label={t('batches.bankReference')} autoComplete="off" {...form.field('bankReference')} />
          <NairaField label={t('batches.fee')} {...form.field('feeKobo')} />
          <ReasonField {...form.field('reason')} />
        </>
      )}
    </Decision>
  );
}
