import type { DueView } from '@tunlo/contracts/settlement/dues';
import type { DueStatus } from '@tunlo/contracts/settlement/events';
import { lagosDay } from '@tunlo/units/time';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge, type Tone } from '../../../components/badge.tsx';
import type { DatedColumn } from '../../../components/dated-list/dated-table.tsx';
import { CountedMoney, Note } from '../../../components/money-notes.tsx';
import { usePhrase } from '../../../lib/use-words.ts';
import { RedirectDue } from './redirect-due.tsx';

const tones: Record<DueStatus, Tone> = {
  waiting: 'waiting',
  held: 'waiting',
  paying: 'waiting',
  paid: 'good',
  failed: 'bad',
  cancelled: 'neutral',
};

/** Why the money has not all arrived, or when it did if that was on a later day. */
function DueNotes({ due }: { due: DueView }): ReactNode {
  const { t } = useTranslation('payment');
  const say = usePhrase();
  const { reason, retryAt, withholding, since, paidAt } = due;
  return (
    <>
      {paidAt && lagosDay(paidAt) !== lagosDay(since) && <Note>{t('dues.paidOn', { paidAt })}</Note>}
      {reason && <Note>{say(reason)}</Note>}
      {retryAt && <Note>{t('dues.retry', { retryAt })}</Note>}
      {withholding && <Note>{say(withholding)}</Note>}
      {due.actions.includes('redirect') && <RedirectDue due={due} />}
    </>
  );
}

export function useDueColumns(): DatedColumn<DueView>[] {
  const { t } = useTranslation('payment');
  return [
    {
      header: t('dues.for'),
      kind: 'title',
      cell: ({ kind, disputeId, saleNumber }) => t(`dues.kind.${disputeId ? 'award' : kind}`, { saleNumber }),
    },
    { header: t('dues.details'), kind: 'note', cell: (due) => <DueNotes due={due} /> },
    {
      header: t('dues.account'),
      cell: ({ account }) => account && t('dues.accountEnding', { replace: account }),
    },
    {
      header: t('dues.status'),
      kind: 'status',
      cell: ({ status, withholding }) =>
        status === 'paid' && withholding ? (
          <Badge>{t('dues.partPaid')}</Badge>
        ) : (
          <Badge tone={tones[status]}>{t(`dues.statuses.${status}`)}</Badge>
        ),
    },
    {
      header: t('dues.amount'),
      kind: 'sum',
      cell: ({ status, amountKobo }) => (
        <CountedMoney kobo={status === 'cancelled' ? 0 : amountKobo} agreedKobo={amountKobo} />
      ),
    },
  ];
}
