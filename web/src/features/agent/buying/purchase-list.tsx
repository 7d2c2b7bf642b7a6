import type { BinSummary, History, Totals } from '@tunlo/contracts/cart/views';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DatedList } from '../../../components/dated-list/dated-list.tsx';
import type { DatedColumn } from '../../../components/dated-list/dated-table.tsx';
import { Money } from '../../../components/figures.tsx';
import { validatePath } from '../../../lib/paths.ts';
import styles from './buying.module.css';
import { useColumns, useSellerName } from './columns.tsx';

type ListProps = ComponentProps<typeof DatedList<History>>;

interface PurchaseListProps
  extends Pick<ListProps, 'filter' | 'query' | 'caption' | 'empty' | 'emptyPeriod'> {
  totals: (totals: Totals) => ReactNode;
  /** The list's own columns, before and after those of every purchase. */
  before?: DatedColumn<BinSummary>[];
  after?: DatedColumn<BinSummary>[];
}

/** What an agent has bought, with their profit as each row's sum. */
export function PurchaseList({ totals, before = [], after = [], ...list }: PurchaseListProps): ReactNode {
  const { t } = useTranslation('buying');
  const sellerName = useSellerName();
  const { products, quantity, amount, profit } = useColumns();
  const sale: DatedColumn<BinSummary> = {
    header: t('column.sale'),
    kind: 'title',
    cell: (bin) => (
      <>
        {sellerName(bin)} <span className={styles.saleNumber}>{bin.sale?.number}</span>
      </>
    ),
  };
  return (
    <DatedList
      {...list}
      columns={[...before, sale, products, quantity, amount, { ...profit, kind: 'sum' }, ...after]}
      dateOf={(bin) => bin.date}
      linkOf={(bin) => validatePath(bin.id)}
      totals={(first) => totals(first.totals)}
      daySum={({ days }, day) =>
        days?.[day] && (
          <>
            {profit.header} <Money kobo={days[day].profitKobo} />
          </>
        )
      }
    />
  );
}
