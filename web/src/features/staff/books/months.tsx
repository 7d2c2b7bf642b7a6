import type { BookMonth } from '@tunlo/contracts/settlement/accounting';
import { accountsOf } from '@tunlo/contracts/settlement/chart';
import { formatPeriod } from '@tunlo/units/format-period';
import { addDays, nextMonth } from '@tunlo/units/time';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge, type Tone } from '../../../components/badge.tsx';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { Money } from '../../../components/figures.tsx';
import { Stack } from '../../../components/layout.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { CellLink } from '../parts/cells.tsx';
import { Confirmation } from '../parts/decision.tsx';
import { useHasRole } from '../parts/use-role.ts';
import { consolePath } from '../paths.ts';
import { entriesPath, type Figure, PROFIT, queryOf } from './figures.ts';
import { useBookWords } from './use-words.ts';

const tones: Record<BookMonth['status'], Tone> = { closed: 'good', over: 'waiting', running: 'neutral' };

const daysOf = (month: string): { from: string; to: string } => ({
  from: `${month}-01`,
  to: addDays(`${nextMonth(month)}-01`, -1),
});

function CloseMonth({ month, profitKobo }: BookMonth): ReactNode {
  const { t } = useTranslation('books');
  const { decision } = useBookWords();
  const utils = trpc.useUtils();
  const close = trpc.operator.books.closeMonth.useMutation();
  async function doubtsOf(): Promise<string[]> {
    const { cutOverDue, credits } = await utils.operator.books.attention.fetch();
    return [
      ...(cutOverDue ? [t('months.cutOverDue')] : []),
      ...(credits.count > 0 ? [t('months.creditsWait')] : []),
    ];
  }
  return (
    <Confirmation
      words={decision('months.close', { month: formatPeriod(month), profitKobo })}
      danger
      doubtsOf={doubtsOf}
      onDecide={() => close.mutateAsync({ month })}
    />
  );
}

export function Months(): ReactNode {
  const { t } = useTranslation(['books', 'operator']);
  const { figureOf } = useBookWords();
  const mayClose = useHasRole()(['operator']);
  const query = trpc.operator.books.months.useQuery();
  const sumColumn = (figure: Figure, sum: Extract<keyof BookMonth, `${string}Kobo`>): Column<BookMonth> => ({
    header: figure.label,
    kind: 'figure',
    cell: (row) => (
      <CellLink to={entriesPath(figure, daysOf(row.month))}>
        <Money kobo={row[sum]} />
      </CellLink>
    ),
  });
  const columns: Column<BookMonth>[] = [
    {
      header: t('months.month'),
      kind: 'title',
      cell: ({ month }) => (
        <CellLink to={`${consolePath('books')}?${queryOf(daysOf(month))}`}>{formatPeriod(month)}</CellLink>
      ),
    },
    sumColumn(figureOf('revenue'), 'revenueKobo'),
    sumColumn(figureOf('costOfGoods'), 'costOfGoodsKobo'),
    sumColumn({ accounts: accountsOf('expense'), side: 'debit', label: t('lines.expenses') }, 'expensesKobo'),
    sumColumn({ ...PROFIT, label: t('lines.profit') }, 'profitKobo'),
    {
      header: t('months.status'),
      cell: ({ status }) => <Badge tone={tones[status]}>{t(`months.statuses.${status}`)}</Badge>,
    },
    {
      header: t('operator:columns.actions'),
      kind: 'action',
      cell: (row) => mayClose && row.status === 'over' && <CloseMonth {...row} />,
    },
  ];
  return (
    <Stack>
      <p className="muted">{t('months.about')}</p>
      <QueryState query={query}>
        {(rows) => (
          <DataTable caption={t('views.months')} columns={columns} rows={rows} rowKey={(row) => row.month} />
        )}
      </QueryState>
    </Stack>
  );
}
