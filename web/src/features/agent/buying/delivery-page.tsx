import type { BinSummary } from '@tunlo/contracts/cart/views';
import { FileText, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button.tsx';
import type { DatedColumn } from '../../../components/dated-list/dated-table.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Total } from '../../../components/figures.tsx';
import { Row } from '../../../components/layout.tsx';
import { Page } from '../../../components/page.tsx';
import { WhereToDeliver } from '../../../components/where-to-deliver.tsx';
import { LOADS_PATH, VALIDATION_HISTORY_PATH } from '../../../lib/paths.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useDateFilter } from '../../../lib/use-date-filter.ts';
import { PurchaseList } from './purchase-list.tsx';
import { PaymentBadge, PickupBadge } from './sale-badges.tsx';

export function DeliveryPage(): ReactNode {
  const { t } = useTranslation('buying');
  const filter = useDateFilter();
  const query = trpc.buying.purchases.useInfiniteQuery({ stage: 'gone', ...filter.days }, filter.paging);
  const badges: DatedColumn<BinSummary>[] = [
    { header: t('column.pickup'), kind: 'status', cell: (bin) => <PickupBadge bin={bin} /> },
    { header: t('column.payment'), kind: 'status', cell: (bin) => <PaymentBadge bin={bin} /> },
  ];
  const empty = (
    <EmptyState
      icon={Truck}
      title={t('delivery.empty')}
      action={<ButtonLink to={VALIDATION_HISTORY_PATH}>{t('delivery.seeStore')}</ButtonLink>}
    >
      {t('delivery.emptyAdvice')}
    </EmptyState>
  );
  return (
    <Page title={t('delivery.title')} lead={t('delivery.lead')}>
      <Row>
        <ButtonLink to={LOADS_PATH} variant="secondary" icon={FileText}>
          {t('delivery.papers')}
        </ButtonLink>
      </Row>
      <PurchaseList
        filter={filter}
        query={query}
        caption={t('delivery.title')}
        after={badges}
        empty={empty}
        emptyPeriod={t('delivery.emptyPeriod')}
        totals={(totals) => (
          <Total label={t('delivery.profit')} kobo={totals.profitKobo} grams={totals.weightGrams}>
            <p>{t('totals', totals)}</p>
          </Total>
        )}
      />
      <WhereToDeliver title={t('delivery.where')} />
    </Page>
  );
}
