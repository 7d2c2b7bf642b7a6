import type { StrayTransfer } from '@tunlo/contracts/settlement/dues';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Column } from '../../../components/data-table.tsx';
import { Money, When } from '../../../components/figures.tsx';
import { Stack } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { ReasonedDecision } from '../parts/decision.tsx';
import { byCursor, PagedTable } from '../parts/paged.tsx';
import { useConsoleWords } from '../parts/use-words.ts';

export function Strays(): ReactNode {
  const { t } = useTranslation('operator');
  const { decision, empty } = useConsoleWords();
  const query = trpc.operator.money.strayTransfers.useInfiniteQuery({}, byCursor);
  const writeOff = trpc.operator.money.writeOffStray.useMutation();
  const columns: Column<StrayTransfer>[] = [
    { header: t('strays.reference'), kind: 'title', cell: ({ reference }) => reference },
    { header: t('strays.found'), cell: ({ foundAt }) => <When at={foundAt} /> },
    { header: t('columns.amount'), kind: 'figure', cell: ({ amountKobo }) => <Money kobo={amountKobo} /> },
    {
      header: t('columns.actions'),
      kind: 'action',
      cell: ({ reference, amountKobo }) => (
        <ReasonedDecision
          words={decision('writeOff', { reference, amountKobo })}
          danger
          onDecide={({ reason }) => writeOff.mutateAsync({ reference, reason })}
        />
      ),
    },
  ];
  return (
    <Stack>
      <Notice>{t('strays.about')}</Notice>
      <PagedTable
        query={query}
        caption={t('payouts.strays')}
        columns={columns}
        rowKey={(row) => row.reference}
        empty={empty('strays')}
      />
    </Stack>
  );
}
