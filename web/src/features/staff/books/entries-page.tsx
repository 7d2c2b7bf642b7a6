import { isWalkInPayee } from '@tunlo/contracts/settlement/due-facts';
import { formatInvoiceNumber } from '@tunlo/contracts/settlement/invoice-number';
import { formatDate } from '@tunlo/units/time';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DatedList } from '../../../components/dated-list/dated-list.tsx';
import type { DatedColumn } from '../../../components/dated-list/dated-table.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Money, Total } from '../../../components/figures.tsx';
import { Notice } from '../../../components/notice.tsx';
import { Page } from '../../../components/page.tsx';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { useAddress } from '../../../lib/use-address.ts';
import { useDateFilter } from '../../../lib/use-date-filter.ts';
import { useConsoleWords } from '../parts/use-words.ts';
import { consolePath } from '../paths.ts';
import { type Figure, readFigure, shareKobo } from './figures.ts';

type Entry = Outputs['operator']['books']['entries']['items'][number];

function About({ entry }: { entry: Entry }): ReactNode {
  const { t } = useTranslation(['books', 'operator']);
  const { saleNumber, dispatch, payeeId, person, buyer, product, depot, happenedAt } = entry;
  const parts = [
    saleNumber && t('entries.sale', { number: saleNumber }),
    dispatch && t('entries.invoice', { number: formatInvoiceNumber(dispatch.invoiceNumber) }),
    person && t('operator:fullName', { replace: person }),
    payeeId && isWalkInPayee(payeeId) && t('operator:sales.walkIn'),
    ...[buyer?.name, product?.name, depot?.name, entry.bankReference, entry.note],
    happenedAt && t('entries.late', { date: formatDate(happenedAt) }),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** Whoever reads the books may open both. */
function sourceOf({ binId, dispatch }: Entry): string | undefined {
  if (dispatch) return consolePath('dispatches', dispatch.id);
  return binId ? consolePath('sales', binId) : undefined;
}

function Entries({ figure }: { figure: Figure }): ReactNode {
  const { t } = useTranslation('books');
  const filter = useDateFilter();
  const { accounts, kinds, productId } = figure;
  const query = trpc.operator.books.entries.useInfiniteQuery(
    { ...filter.days, accounts: [...accounts], kinds: kinds && [...kinds], productId },
    filter.paging,
  );
  const columns: DatedColumn<Entry>[] = [
    { header: t('entries.what'), kind: 'title', cell: ({ kind }) => t(`kinds.${kind}`) },
    {
      header: t('entries.accounts'),
      cell: ({ debit, credit }) =>
        t('entries.sides', { debit: t(`accounts.${debit}`), credit: t(`accounts.${credit}`) }),
    },
    { header: t('entries.about'), cell: (entry) => <About entry={entry} /> },
    { header: t('entries.amount'), kind: 'sum', cell: (entry) => <Money kobo={shareKobo(figure, entry)} /> },
  ];
  return (
    <DatedList
      filter={filter}
      query={query}
      caption={t('entries.title')}
      columns={columns}
      dateOf={({ at }) => at}
      linkOf={sourceOf}
      empty={<EmptyState title={t('entries.empty')}>{t('entries.emptyAdvice')}</EmptyState>}
      totals={({ totalKobo }) =>
        totalKobo !== null && (
          <Total label={t('entries.total')} kobo={figure.side === 'debit' ? totalKobo : 0 - totalKobo} />
        )
      }
    />
  );
}

export function EntriesPage(): ReactNode {
  const { t } = useTranslation('books');
  const { backTo } = useConsoleWords();
  const figure = readFigure(useAddress()[0]);
  return (
    <Page title={figure?.label || t('entries.title')} back={backTo('books')}>
      {figure ? <Entries figure={figure} /> : <Notice tone="bad">{t('entries.unknown')}</Notice>}
    </Page>
  );
}
