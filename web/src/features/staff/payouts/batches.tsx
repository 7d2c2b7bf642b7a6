import type { Batch } from '@tunlo/contracts/settlement/dues';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Badge } from '../../../components/badge.tsx';
import type { Column } from '../../../components/data-table.tsx';
import { Money, When } from '../../../components/figures.tsx';
import { Row, Stack } from '../../../components/layout.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { Open } from '../parts/cells.tsx';
import { Confirmation } from '../parts/decision.tsx';
import { byCursor, PagedTable } from '../parts/paged.tsx';
import { useConsoleWords } from '../parts/use-words.ts';
import { consolePath } from '../paths.ts';

export function Batches(): ReactNode {
  const { t } = useTranslation('operator');
  const { decision, empty } = useConsoleWords();
  const navigate = useNavigate();
  const query = trpc.operator.money.batches.useInfiniteQuery({}, byCursor);
  const create = trpc.operator.money.createBatch.useMutation({
    onSuccess: ({ id }) => navigate(consolePath('payouts', id)),
  });
  const columns: Column<Batch>[] = [
    {
      header: t('batches.made'),
      kind: 'title',
      cell: ({ id, createdAt }) => (
        <Open section="payouts" id={id}>
          <When at={createdAt} />
        </Open>
      ),
    },
    {
      header: t('columns.status'),
      cell: ({ openCount }) => (
        <Badge tone={openCount > 0 ? 'waiting' : 'good'}>
          {openCount > 0 ? t('batches.toRecord', { openCount }) : t('batches.recorded')}
        </Badge>
      ),
    },
    { header: t('sections.payouts'), kind: 'figure', cell: (batch) => batch.payoutCount },
    { header: t('columns.amount'), kind: 'figure', cell: (batch) => <Money kobo={batch.amountKobo} /> },
  ];
  return (
    <Stack>
      <Row>
        <Confirmation
          words={decision('createBatch')}
          variant="primary"
          onDecide={() => create.mutateAsync()}
        />
      </Row>
      <PagedTable
        query={query}
        caption={t('payouts.batches')}
        columns={columns}
        rowKey={({ id }) => id}
        empty={empty('batches')}
      />
    </Stack>
  );
}
