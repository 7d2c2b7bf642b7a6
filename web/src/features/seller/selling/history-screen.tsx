import { awardsTo, countedKobo } from '@tunlo/contracts/cart/money';
import type { BinSummary } from '@tunlo/contracts/cart/views';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AwardNotes } from '../../../components/award-notices.tsx';
import { ButtonLink } from '../../../components/button.tsx';
import { DatedList } from '../../../components/dated-list/dated-list.tsx';
import type { DatedColumn } from '../../../components/dated-list/dated-table.tsx';
import { RowTime } from '../../../components/dated-list/days.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Money, Total } from '../../../components/figures.tsx';
import { CountedMoney, MoneyNotes } from '../../../components/money-notes.tsx';
import { Page } from '../../../components/page.tsx';
import { acceptedLines } from '../../../lib/lines.ts';
import { salePath } from '../../../lib/paths.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useDateFilter } from '../../../lib/use-date-filter.ts';
import { useName } from '../../../lib/use-words.ts';
import { PaymentBadge } from './payment-badge.tsx';

const NAMES_SHOWN = 3;

function ProductNames({ bin }: { bin: BinSummary }): ReactNode {
  const nameOf = useName();
  const names = acceptedLines(bin).map((line) => nameOf(line.names));
  return `${names.slice(0, NAMES_SHOWN).join(', ')}${names.length > NAMES_SHOWN ? '...' : ''}`;
}

function NoSales(): ReactNode {
  const { t } = useTranslation('selling');
  return (
    <EmptyState
      icon={History}
      title={t('history.empty')}
      action={<ButtonLink to="/dashboard">{t('history.browse')}</ButtonLink>}
    >
      {t('history.emptyAdvice')}
    </EmptyState>
  );
}

export function HistoryScreen({ children }: { children: ReactNode }): ReactNode {
  const { t } = useTranslation('selling');
  const filter = useDateFilter();
  const query = trpc.bin.history.useInfiniteQuery(filter.days, filter.paging);
  const columns: DatedColumn<BinSummary>[] = [
    { header: t('history.date'), cell: (bin) => <RowTime at={bin.date} /> },
    { header: t('history.products'), kind: 'title', cell: (bin) => <ProductNames bin={bin} /> },
    {
      header: t('history.price'),
      kind: 'sum',
      cell: ({ sale, totalKobo }) =>
        sale && <CountedMoney kobo={countedKobo(sale.money)} agreedKobo={totalKobo} />,
    },
    {
      header: t('history.status'),
      kind: 'status',
      cell: ({ sale }) =>
        sale && (
          <>
            <PaymentBadge money={sale.money.seller} />
            <MoneyNotes money={sale.money.seller} />
            <AwardNotes awards={awardsTo('seller', sale.money)} />
          </>
        ),
    },
  ];
  return (
    <Page title={t('history.title')}>
      <DatedList
        filter={filter}
        query={query}
        caption={t('history.title')}
        columns={columns}
        dateOf={(bin) => bin.date}
        linkOf={(bin) => salePath(bin.id)}
        empty={<NoSales />}
        emptyPeriod={t('history.emptyPeriod')}
        totals={({ totals: { count, totalKobo, weightGrams } }) => (
          <Total label={t('history.total', { count })} kobo={totalKobo} grams={weightGrams} />
        )}
        daySum={({ days }, day) => days?.[day] && <Money kobo={days[day].totalKobo} />}
      />
      {!query.isLoading && children}
    </Page>
  );
}
