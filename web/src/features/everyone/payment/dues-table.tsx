import type { DueView } from '@tunlo/contracts/settlement/dues';
import type { DueStatus } from '@tunlo/contracts/settlement/events';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge, type Tone } from '../../../components/badge.tsx';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { Money, When } from '../../../components/figures.tsx';
import { usePhrase } from '../../../lib/use-words.ts';
import styles from './dues-table.module.css';
import { RedirectDue } from './redirect-due.tsx';

const tones: Record<DueStatus, Tone> = {
  waiting: 'waiting',
  held: 'waiting',
  paying: 'waiting',
  paid: 'good',
  failed: 'bad',
  cancelled: 'neutral',
};

/** What the money is for, and why it has not all arrived. */
function DueDescription({ due }: { due: DueView }): ReactNode {
  const { t } = useTranslation('payment');
  const say = usePhrase();
  const { kind, saleNumber, reason, retryAt, withholding } = due;
  return (
    <div className={styles.description}>
      <p>{t(`dues.kind.${kind}`, { saleNumber })}</p>
      {reason && <p className={styles.why}>{say(reason)}</p>}
      {retryAt && <p className={styles.why}>{t('dues.retry', { retryAt })}</p>}
      {withholding && <p className={styles.why}>{say(withholding)}</p>}
      {due.actions.includes('redirect') && <RedirectDue due={due} />}
    </div>
  );
}

export function DuesTable({ dues }: { dues: DueView[] }): ReactNode {
  const { t } = useTranslation('payment');
  const columns: Column<DueView>[] = [
    { header: t('dues.for'), kind: 'title', cell: (due) => <DueDescription due={due} /> },
    { header: t('dues.date'), cell: (due) => <When dateOnly at={due.paidAt ?? due.since} /> },
    {
      header: t('dues.account'),
      cell: ({ account }) => account && t('dues.accountEnding', { replace: account }),
    },
    {
      header: t('dues.status'),
      cell: ({ status, withholding }) =>
        status === 'paid' && withholding ? (
          <Badge>{t('dues.partPaid')}</Badge>
        ) : (
          <Badge tone={tones[status]}>{t(`dues.statuses.${status}`)}</Badge>
        ),
    },
    { header: t('dues.amount'), kind: 'figure', cell: (due) => <Money kobo={due.amountKobo} size="lg" /> },
  ];
  return <DataTable caption={t('dues.title')} columns={columns} rows={dues} rowKey={({ id }) => id} />;
}
