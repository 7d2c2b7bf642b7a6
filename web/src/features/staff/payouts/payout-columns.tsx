import { settlementApi } from '@tunlo/contracts/settlement/api';
import type { PayoutView } from '@tunlo/contracts/settlement/dues';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../components/badge.tsx';
import type { Column } from '../../../components/data-table.tsx';
import { Money } from '../../../components/figures.tsx';
import { Note } from '../../../components/money-notes.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { usePhrase } from '../../../lib/use-words.ts';
import { Buttons, Noted } from '../parts/cells.tsx';
import { Decision, ReasonedDecision } from '../parts/decision.tsx';
import { NairaField } from '../parts/fields.tsx';
import { nairaOr } from '../parts/money-fields.ts';
import { useConsoleWords } from '../parts/use-words.ts';
import { CorrectPayout } from './correct-payout.tsx';
import { MoneyBadge } from './money-badge.tsx';
import { usePayoutDoubts } from './use-payout-doubts.ts';

const paidForm = settlementApi.recordPayoutPaid.input
  .pick({ bankReference: true })
  .extend({ feeKobo: nairaOr(0) });

function RecordPayout(payout: PayoutView): ReactNode {
  const { reference, amountKobo, status, stopped } = payout;
  const doubtsOf = usePayoutDoubts(payout);
  const { t } = useTranslation('operator');
  const { decision } = useConsoleWords();
  const paid = trpc.operator.money.recordPayoutPaid.useMutation();
  const failed = trpc.operator.money.recordPayoutFailed.useMutation();
  const about = { reference, amountKobo };
  const unpaid = stopped ? 'recordUnsent' : 'recordFailed';
  return (
    <Buttons>
      {status === 'paid' && <CorrectPayout {...payout} />}
      {status !== 'paid' && (
        <Decision
          words={decision('recordPaid', about)}
          variant={stopped ? 'secondary' : 'primary'}
          schema={paidForm}
          doubtsOf={doubtsOf}
          defaultValues={{ bankReference: '', feeKobo: '' }}
          onDecide={(values) => paid.mutateAsync({ reference, ...values })}
        >
          {(form) => (
            <>
              <TextField
                label={t('batches.bankReference')}
                autoComplete="off"
                {...form.field('bankReference')}
              />
              <NairaField label={t('batches.fee')} {...form.field('feeKobo')} />
            </>
          )}
        </Decision>
      )}
      {/* Keyed, so that an open dialog goes on naming the status that it was opened against. */}
      <ReasonedDecision
        key={status}
        words={decision(status === 'paid' ? 'recordReturned' : unpaid, about)}
        whatChanged={t('batches.recordedMeanwhile')}
        danger
        onDecide={({ reason }) => failed.mutateAsync({ reference, reason, seenStatus: status })}
      />
    </Buttons>
  );
}

function PayoutBadge({ status, stopped, inFile, reason }: PayoutView): ReactNode {
  const { t } = useTranslation('operator');
  if (reason?.code === 'settlement.why.voided') return <Badge>{t('batches.withdrawn')}</Badge>;
  if (!stopped) return <MoneyBadge status={status} />;
  return (
    <>
      <Badge tone="bad">{t('batches.stopped')}</Badge>
      <Note>{t(inFile ? 'batches.stoppedInFile' : 'batches.stoppedAdvice')}</Note>
    </>
  );
}

/** A payout under a heading and a first note of the caller's choosing. */
export function usePayoutColumns<Row extends PayoutView>(
  describe: (payout: Row) => [heading: ReactNode, note: string | null],
): Column<Row>[] {
  const { t } = useTranslation('operator');
  const say = usePhrase();
  function story(payout: Row): ReactNode {
    const { reference, bankReference, feeKobo, reason } = payout;
    const [heading, note] = describe(payout);
    const notes = [
      note,
      reference,
      bankReference && t('batches.bankReferenceIs', { bankReference }),
      feeKobo > 0 && t('batches.feeIs', { feeKobo }),
      reason && t('dues.told', { reason: say(reason) }),
    ];
    return <Noted notes={notes}>{heading}</Noted>;
  }
  return [
    { header: t('batches.payout'), kind: 'title', cell: story },
    { header: t('columns.status'), cell: (payout) => <PayoutBadge {...payout} /> },
    { header: t('columns.amount'), kind: 'figure', cell: (payout) => <Money kobo={payout.amountKobo} /> },
    {
      header: t('columns.actions'),
      kind: 'action',
      cell: (payout) => payout.recordable && <RecordPayout {...payout} />,
    },
  ];
}
