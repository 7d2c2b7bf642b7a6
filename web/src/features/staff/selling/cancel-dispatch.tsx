import type { DispatchView } from '@tunlo/contracts/settlement/selling';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../../lib/trpc.ts';
import { Decision, ReasonField, withReason } from '../parts/decision.tsx';
import { useSendOnce } from '../parts/use-send-once.ts';
import { useSellingWords } from './use-words.ts';

export function CancelDispatch({ dispatch }: { dispatch: DispatchView }): ReactNode {
  const { t } = useTranslation('invoices');
  const { decision, ifWaiting } = useSellingWords();
  const { id: dispatchId, weightGrams, depot, paidKobo, withheldKobo } = dispatch;
  const cancel = trpc.operator.selling.cancelDispatch.useMutation();
  const sendOnce = useSendOnce('cancel');
  return (
    <Decision
      words={decision('cancel', { weightGrams, depot: depot.name })}
      danger
      keepAs={`cancel:${dispatchId}`}
      schema={withReason}
      defaultValues={{ reason: '' }}
      doubtsOf={() => (paidKobo + withheldKobo > 0 ? [t('doubts.cancelPaid')] : [])}
      onDecide={({ reason }) => sendOnce({ dispatchId, reason }, (command) => cancel.mutateAsync(command))}
      saidOf={ifWaiting}
    >
      {(form) => <ReasonField {...form.field('reason')} />}
    </Decision>
  );
}
