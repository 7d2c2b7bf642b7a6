import type { BinSummary } from '@tunlo/contracts/cart/views';
import type { Period } from '@tunlo/units/time';
import { FileText, Truck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button.tsx';
import type { Column } from '../../../components/data-table.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Total } from '../../../components/figures.tsx';
import { Row } from '../../../components/layout.tsx';
import { Page } from '../../../components/page.tsx';
import { PeriodFilter } from '../../../components/period-filter.tsx';
import { LOADS_PATH, VALIDATION_HISTORY_PATH } from '../../../lib/paths.ts';
import { trpc } from '../../../lib/trpc.ts';
import { BinTable, paging } from './bin-table.tsx';
import { useColumns } from './columns.tsx';
import { PaymentBadge, PickupBadge } from './sale-badges.tsx';

export function DeliveryPage(): ReactNode {
  const { t } = useTranslation('buying');
  const [period, setPeriod] = useState<Period>();
  const query = trpc.buying.purchases.useInfiniteQuery({ stage: 'gone', period }, paging);
  const totals = query.data?.pages[0]?.totals;
  const { sale, products, quantity, amount, profit } = useColumns();
  const badges: Column<BinSummary>[] = [
    { header: t('column.pickup'), cell: (bin) => <PickupBadge bin={bin} /> },
    { header: t('column.payment'), cell: (bin) => <PaymentBadge bin={bin} /> },
  ];
  const empty = (
    <EmptyState
      icon={Truck}
      title={t(period ? 'delivery.emptyPeriod' : 'delivery.empty')}
      action={<ButtonLink to={VALIDATION_HISTORY_PATH}>{t('delivery.seeStore')}</ButtonLink>}
    >
      {t('delivery.emptyAdvice')}
    </EmptyState>
  );
  return (
    <Page
      title={t('delivery.title')}
      lead={t('delivery.lead')}
      actions={<PeriodFilter value={period} onChange={setPeriod} />}
    >
      <Row>
        <ButtonLink to={LOADS_PATH} variant="secondary" icon={FileText}>
          {t('delivery.papers')}
        </ButtonLink>
      </Row>
      <BinTable
        caption={t('delivery.title')}
        query={query}
        columns={[sale, products, quantity, amount, profit, ...badges]}
        empty={empty}
      >
        {totals && (
          <Total label={t('delivery.profit')} kobo={totals.profitKobo} grams={totals.weightGrams}>
            <p>{t('totals', totals)}</p>
          </Total>
        )}
      </BinTable>
    </Page>
  );
}
