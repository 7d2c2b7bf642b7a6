import { countedKobo } from '@tunlo/contracts/cart/money';
import type { BinSummary } from '@tunlo/contracts/cart/views';
import type { Period } from '@tunlo/units/time';
import { History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { ButtonLink } from '../../../components/button.tsx';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Total, When } from '../../../components/figures.tsx';
import { LoadMore } from '../../../components/load-more.tsx';
import { CountedMoney, MoneyNotes } from '../../../components/money-notes.tsx';
import { Page } from '../../../components/page.tsx';
import { PeriodFilter } from '../../../components/period-filter.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { acceptedLines } from '../../../lib/lines.ts';
import { salePath } from '../../../lib/paths.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useName } from '../../../lib/use-words.ts';
import styles from './history-screen.module.css';
import { PaymentBadge } from './payment-badge.tsx';

const NAMES_SHOWN = 3;

function SaleLink({ bin }: { bin: BinSummary }): ReactNode {
  const nameOf = useName();
  const names = acceptedLines(bin).map((line) => nameOf(line.names));
  return (
    <Link to={salePath(bin.id)} className={styles.sale}>
      {names.slice(0, NAMES_SHOWN).join(', ')}
      {names.length > NAMES_SHOWN && '...'}
    </Link>
  );
}

function NoSales({ period }: { period: Period | undefined }): ReactNode {
  const { t } = useTranslation('selling');
  return (
    <EmptyState
      icon={History}
      title={t(period ? 'history.emptyPeriod' : 'history.empty')}
      action={<ButtonLink to="/dashboard">{t('history.browse')}</ButtonLink>}
    >
      {t('history.emptyAdvice')}
    </EmptyState>
  );
}

export function HistoryScreen({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('selling');
  const [period, setPeriod] = useState<Period>();
  const query = trpc.bin.history.useInfiniteQuery(
    { period },
    { getNextPageParam: (page) => page.nextCursor },
  );
  const columns: Column<BinSummary>[] = [
    { header: t('history.date'), cell: (bin) => <When at={bin.date} /> },
    { header: t('history.products'), kind: 'title', cell: (bin) => <SaleLink bin={bin} /> },
    {
      header: t('history.price'),
      kind: 'figure',
      cell: ({ sale, totalKobo }) =>
        sale && <CountedMoney kobo={countedKobo(sale.money.seller)} agreedKobo={totalKobo} />,
    },
    {
      header: t('history.status'),
      kind: 'figure',
      cell: ({ sale }) =>
        sale && (
          <>
            <PaymentBadge status={sale.money.seller.status} />
            <MoneyNotes money={sale.money.seller} />
          </>
        ),
    },
  ];
  return (
    <Page title={t('history.title')} actions={<PeriodFilter value={period} onChange={setPeriod} />}>
      <QueryState query={query}>
        {({ pages }) => {
          const sales = pages.flatMap((page) => page.items);
          const totals = pages[0]?.totals;
          if (!totals || sales.length === 0) return <NoSales period={period} />;
          return (
            <>
              <Total
                label={t('history.total', { count: totals.count })}
                kobo={totals.totalKobo}
                grams={totals.weightGrams}
              />
              <DataTable
                caption={t('history.title')}
                columns={columns}
                rows={sales}
                rowKey={(bin) => bin.id}
              />
              <LoadMore query={query} />
            </>
          );
        }}
      </QueryState>
      {!query.isPending && children}
    </Page>
  );
}
