import { MAX_BINS_AT_ONCE } from '@tunlo/contracts/cart/limits';
import type { BinSummary } from '@tunlo/contracts/cart/views';
import { PackageOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, ButtonLink } from '../../../components/button.tsx';
import type { DatedColumn } from '../../../components/dated-list/dated-table.tsx';
import { RowTick } from '../../../components/dated-list/row-tick.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Total } from '../../../components/figures.tsx';
import { Page } from '../../../components/page.tsx';
import { PENDING_PATH } from '../../../lib/paths.ts';
import { showProblem } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useDateFilter } from '../../../lib/use-date-filter.ts';
import { useKeptState } from '../../../lib/use-kept-state.ts';
import { binsOf } from './bin-table.tsx';
import { useSellerName } from './columns.tsx';
import { DeliverDialog, WaybillReady } from './deliver-dialog.tsx';
import { PurchaseList } from './purchase-list.tsx';

const PAGE_SIZE = 50;

export function ValidationHistoryPage(): ReactNode {
  const { t } = useTranslation('buying');
  const filter = useDateFilter();
  const query = trpc.buying.purchases.useInfiniteQuery(
    { stage: 'inStore', limit: PAGE_SIZE, ...filter.days },
    filter.paging,
  );
  // An agent usually takes everything in one trip, so all are chosen until some are left behind.
  const [leftIds, setLeftIds] = useKeptState<string[]>('left-in-store', []);
  // Fixed when the dialog opens, so that a sale made meanwhile cannot slip into the load unseen.
  const [load, setLoad] = useState<BinSummary[]>();
  const [deliveredId, setDeliveredId] = useState<string>();
  const chosen = binsOf(query.data).filter((bin) => !leftIds.includes(bin.id));
  const sellerName = useSellerName();

  const tick: DatedColumn<BinSummary> = {
    header: t('deliver.button'),
    kind: 'tick',
    cell: (bin) => (
      <RowTick
        label={`${sellerName(bin)} ${bin.sale?.number}`}
        checked={!leftIds.includes(bin.id)}
        onChange={(taken) => setLeftIds(taken ? leftIds.filter((id) => id !== bin.id) : [...leftIds, bin.id])}
      />
    ),
  };

  function startDelivery(): void {
    if (chosen.length === 0) showProblem(t('deliver.noneChosen'));
    else setLoad(chosen.slice(0, MAX_BINS_AT_ONCE));
  }

  const empty = (
    <EmptyState
      icon={PackageOpen}
      title={t('history.empty')}
      action={<ButtonLink to={PENDING_PATH}>{t('history.seePending')}</ButtonLink>}
    >
      {t('history.emptyAdvice')}
    </EmptyState>
  );
  const deliver = (
    <Button variant="money" block onClick={startDelivery}>
      {t('deliver.button')}
    </Button>
  );

  return (
    <Page title={t('history.title')} lead={t('history.lead')}>
      {deliveredId && <WaybillReady binId={deliveredId} />}
      <PurchaseList
        filter={filter}
        query={query}
        caption={t('history.title')}
        before={[tick]}
        empty={empty}
        totals={(totals) => (
          <Total
            label={t('history.profit')}
            kobo={totals.profitKobo}
            grams={totals.weightGrams}
            action={deliver}
          >
            <p>{t('totals', totals)}</p>
            {chosen.length < totals.count && (
              <p>{t('deliver.chosen', { chosen: chosen.length, all: totals.count })}</p>
            )}
          </Total>
        )}
      />
      {load && <DeliverDialog bins={load} onDelivered={setDeliveredId} onClose={() => setLoad(undefined)} />}
    </Page>
  );
}
