import type { FloatMovement } from '@tunlo/contracts/settlement/accounting';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../components/badge.tsx';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { Money, When } from '../../../components/figures.tsx';
import { LoadMore } from '../../../components/load-more.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { Buttons } from '../parts/cells.tsx';
import { Confirmation } from '../parts/decision.tsx';
import { byCursor } from '../parts/paged.tsx';
import { useBookWords } from './use-words.ts';

function Verdicts({ id: movementId, amountKobo, status }: FloatMovement): ReactNode {
  const { t } = useTranslation('books');
  const { decision } = useBookWords();
  const decide = trpc.operator.books.decideCredit.useMutation();
  return (
    <Buttons>
      <Confirmation
        words={decision('float.confirm', { amountKobo })}
        variant={status === 'waiting' ? 'primary' : 'secondary'}
        onDecide={() => decide.mutateAsync({ movementId, isTopUp: true })}
      />
      {status === 'waiting' ? (
        <Confirmation
          words={decision('float.setAside', { amountKobo })}
          onDecide={() => decide.mutateAsync({ movementId, isTopUp: false })}
        />
      ) : (
        <Badge>{t('float.isSetAside')}</Badge>
      )}
    </Buttons>
  );
}

/** The credits at Paystack that are not in the books. */
export function Credits(): ReactNode {
  const { t } = useTranslation(['books', 'operator']);
  const query = trpc.operator.books.credits.useInfiniteQuery({}, byCursor);
  const columns: Column<FloatMovement>[] = [
    { header: t('float.when'), kind: 'title', cell: ({ at }) => <When at={at} /> },
    { header: t('float.reason'), cell: ({ reason }) => reason },
    { header: t('records.amount'), kind: 'figure', cell: ({ amountKobo }) => <Money kobo={amountKobo} /> },
    { header: t('operator:columns.actions'), kind: 'action', cell: (credit) => <Verdicts {...credit} /> },
  ];
  return (
    <>
      <h2>{t('float.credits')}</h2>
      <p className="muted">{t('float.creditsAbout')}</p>
      <QueryState query={query}>
        {({ pages }) => (
          <DataTable
            caption={t('float.credits')}
            columns={columns}
            rows={pages.flatMap((page) => page.items)}
            rowKey={({ id }) => id}
          />
        )}
      </QueryState>
      <LoadMore query={query} />
    </>
  );
}
