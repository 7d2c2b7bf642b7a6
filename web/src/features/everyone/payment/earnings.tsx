import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card, Facts } from '../../../components/card.tsx';
import { Money, Total } from '../../../components/figures.tsx';
import { Columns } from '../../../components/layout.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SkeletonRows } from '../../../components/skeleton.tsx';
import { trpc } from '../../../lib/trpc.ts';

export function Earnings(): ReactNode {
  const { t } = useTranslation('payment');
  const query = trpc.payment.myEarnings.useQuery();
  return (
    <>
      <h2>{t('earnings.title')}</h2>
      <QueryState query={query} loading={<SkeletonRows count={2} />}>
        {({ toComeKobo, owedKobo, heldKobo, awaitingReceiptKobo, paidKobo, chargedKobo }) => (
          <Columns>
            <Total label={t('earnings.owed')} kobo={toComeKobo}>
              {heldKobo > 0 && t('earnings.held', { heldKobo })}
            </Total>
            <Card>
              <Facts
                facts={[
                  { label: t('earnings.due'), value: <Money kobo={owedKobo} size="lg" /> },
                  {
                    label: t('earnings.awaitingReceipt'),
                    value: <Money kobo={awaitingReceiptKobo} size="lg" />,
                  },
                  {
                    label: t('earnings.charged'),
                    value: chargedKobo && <Money kobo={chargedKobo} size="lg" />,
                  },
                  { label: t('earnings.paid'), value: <Money kobo={paidKobo} size="lg" /> },
                ]}
              />
            </Card>
          </Columns>
        )}
      </QueryState>
    </>
  );
}
