import type { BatchRow } from '@tunlo/contracts/settlement/dues';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Row } from '../../../components/layout.tsx';
import { Page } from '../../../components/page.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useIdInPath } from '../parts/address.ts';
import { byCursor, PagedTable } from '../parts/paged.tsx';
import { useConsoleWords } from '../parts/use-words.ts';
import { viewPath } from '../paths.ts';
import { usePayoutColumns } from './payout-columns.tsx';

export function BatchPage(): ReactNode {
  const { t } = useTranslation('operator');
  const { empty } = useConsoleWords();
  const batchId = useIdInPath();
  const query = trpc.operator.money.batchRows.useInfiniteQuery({ batchId, limit: 100 }, byCursor);
  const columns = usePayoutColumns<BatchRow>(({ accountName, bankName, accountNumber }) =>
    accountNumber ? [accountName, t('batches.account', { bankName, accountNumber })] : [t('unnamed'), null],
  );
  const file = `/reports/batches/${encodeURIComponent(batchId)}.csv`;
  return (
    <Page
      title={t('batches.title')}
      back={{ to: viewPath('payouts', 'batches'), label: t('payouts.batches') }}
    >
      <Card>
        <p>{t('batches.howTo')}</p>
        <Row>
          <ButtonLink icon={Download} to={`${file}?for=bank`} reloadDocument>
            {t('batches.forBank')}
          </ButtonLink>
          <ButtonLink icon={Download} variant="secondary" to={file} reloadDocument>
            {t('batches.forSpreadsheet')}
          </ButtonLink>
        </Row>
        <p className="muted">{t('batches.filesHint')}</p>
      </Card>
      <PagedTable
        query={query}
        caption={t('batches.title')}
        columns={columns}
        rowKey={(row) => row.reference}
        empty={empty('batch')}
      />
    </Page>
  );
}
