import { parsedBy } from '@tunlo/contracts/fields';
import type { DueView } from '@tunlo/contracts/settlement/dues';
import { parseMoney, plainNaira } from '@tunlo/units/money';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../../lib/trpc.ts';
import { Buttons } from '../parts/cells.tsx';
import { Decision, ReasonedDecision, ReasonField, withReason } from '../parts/decision.tsx';
import { NairaField } from '../parts/fields.tsx';
import { useConsoleWords } from '../parts/use-words.ts';

function DueNow({ binId, dueId }: { binId: string; dueId: string }): ReactNode {
  const { t } = useTranslation('operator');
  const due = trpc.operator.money.moneyOfSale.useQuery({ binId }).data?.dues.find(({ id }) => id === dueId);
  return due && t(`dues.now.${due.status}`);
}

export function DueActions({ id: dueId, binId, actions, amountKobo, saleNumber }: DueView): ReactNode {
  const { t } = useTranslation('operator');
  const { decision } = useConsoleWords();
  const release = trpc.operator.money.releaseDue.useMutation();
  const retry = trpc.operator.money.retryDue.useMutation();
  const cancel = trpc.operator.money.cancelDue.useMutation();
  const about = { amountKobo, saleNumber };
  const whatChanged = <DueNow binId={binId} dueId={dueId} />;
  if (actions.length === 0) return null;
  return (
    <Buttons>
      {actions.includes('release') && (
        <Decision
          words={decision('releaseDue', about)}
          whatChanged={whatChanged}
          variant="primary"
          schema={withReason.extend({
            payKobo: parsedBy((typed) => parseMoney(typed, { maxKobo: amountKobo })),
          })}
          defaultValues={{ payKobo: plainNaira(amountKobo), reason: '' }}
          onDecide={(values) => release.mutateAsync({ dueId, ...values })}
        >
          {(form) => (
            <>
              <NairaField label={t('dues.pay')} hint={t('dues.payHint')} {...form.field('payKobo')} />
              <ReasonField {...form.field('reason')} />
            </>
          )}
        </Decision>
      )}
      {actions.includes('retry') && (
        <ReasonedDecision
          words={decision('retryDue', about)}
          whatChanged={whatChanged}
          variant="primary"
          onDecide={({ reason }) => retry.mutateAsync({ dueId, reason })}
        />
      )}
      {actions.includes('cancel') && (
        <ReasonedDecision
          words={decision('cancelDue', about)}
          whatChanged={whatChanged}
          danger
          onDecide={({ reason }) => cancel.mutateAsync({ dueId, reason })}
        />
      )}
    </Buttons>
  );
}
