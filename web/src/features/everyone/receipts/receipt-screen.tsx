import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { Card } from '../../../components/card.tsx';
import { Stack } from '../../../components/layout.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { Printing } from './printing.tsx';
import styles from './receipt.module.css';
import { ReceiptSheet } from './receipt-sheet.tsx';
import { ShareButton } from './share-button.tsx';

export function ReceiptScreen(): ReactNode {
  const { t } = useTranslation('receipts');
  const { binId = '' } = useParams();
  const query = trpc.receipts.get.useQuery({ binId });
  return (
    <Page title={t('title')}>
      <QueryState query={query}>
        {(receipt) => (
          <div className={styles.screen}>
            <Card>
              <ReceiptSheet receipt={receipt} />
            </Card>
            <Stack gap="sm">
              <ShareButton receipt={receipt} />
              <Printing>
                <ReceiptSheet receipt={receipt} />
              </Printing>
            </Stack>
          </div>
        )}
      </QueryState>
    </Page>
  );
}
