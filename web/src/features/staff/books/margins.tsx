import type { Days } from '@tunlo/contracts/days';
import type { Margin, Margins as Report } from '@tunlo/contracts/settlement/accounting';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../../components/card.tsx';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Money, Weight } from '../../../components/figures.tsx';
import { Stack } from '../../../components/layout.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { BarChart } from '../overview/charts.tsx';
import { CellLink } from '../parts/cells.tsx';
import { entriesPath, type Figure, MARGIN } from './figures.ts';
import { Cover } from './statement.tsx';
import { useBookWords } from './use-words.ts';

type Row = Margin & Pick<Figure, 'productId'> & { name: string };

function shareOfRevenue({ marginKobo, revenueKobo }: Margin): string {
  return revenueKobo > 0 ? `${((100 * marginKobo) / revenueKobo).toFixed(1)}%` : '';
}

function Statement({ report }: { report: Report }): ReactNode {
  const { t } = useTranslation('books');
  const { figureOf } = useBookWords();
  const rows = report.rows.map(
    ({ product, ...margin }): Row => ({
      ...margin,
      productId: product?.id ?? null,
      name: product?.name ?? t('margins.noMaterial'),
    }),
  );
  const sumColumn = (figure: Figure, sum: keyof Margin): Column<Row> => ({
    header: figure.label,
    kind: 'figure',
    cell: ({ name, productId, ...margin }) => (
      <CellLink to={entriesPath({ ...figure, productId, label: `${figure.label}: ${name}` }, report)}>
        <Money kobo={margin[sum]} />
      </CellLink>
    ),
  });
  const columns: Column<Row>[] = [
    { header: t('margins.material'), kind: 'title', cell: ({ name }) => name },
    { header: t('margins.sold'), kind: 'figure', cell: ({ weightGrams }) => <Weight grams={weightGrams} /> },
    sumColumn(figureOf('revenue'), 'revenueKobo'),
    sumColumn(figureOf('costOfGoods'), 'costKobo'),
    sumColumn({ ...MARGIN, label: t('margins.margin') }, 'marginKobo'),
    { header: t('margins.share'), kind: 'figure', cell: shareOfRevenue },
  ];
  if (rows.length === 0)
    return <EmptyState title={t('margins.empty')}>{t('margins.emptyAdvice')}</EmptyState>;
  return (
    <Stack>
      <Cover covered={report} report="margins" />
      <Card title={t('views.margins')}>
        <p className="muted">{t('margins.about')}</p>
        <BarChart
          bars={rows.map((row) => ({ key: String(row.productId), label: row.name, kobo: row.marginKobo }))}
        />
      </Card>
      <DataTable
        caption={t('views.margins')}
        columns={columns}
        rows={[...rows, { ...report.total, name: t('margins.total') }]}
        rowKey={({ productId }) => String(productId)}
      />
    </Stack>
  );
}

export function Margins({ days }: { days: Days }): ReactNode {
  const query = trpc.operator.books.margins.useQuery(days);
  return <QueryState query={query}>{(report) => <Statement report={report} />}</QueryState>;
}
