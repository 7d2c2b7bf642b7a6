import type { Overview, Volume } from '@tunlo/contracts/settlement/reports';
import { formatNairaShort } from '@tunlo/units/money';
import type { Period } from '@tunlo/units/time';
import { formatKg } from '@tunlo/units/weight';
import { ChartColumn, ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Money, Total, Weight } from '../../../components/figures.tsx';
import { Stack } from '../../../components/layout.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useToday } from '../../../lib/use-today.ts';
import { useName } from '../../../lib/use-words.ts';
import { type Bar, BarChart, ColumnChart } from './charts.tsx';
import styles from './overview.module.css';
import { nameOnAxis, namePeriod, stepDay } from './periods.ts';

const periods = ['today', 'month', 'year'] as const;
const FIRST_BARS = 6;

const barOf = (label: string, { totalKobo, weightGrams }: Volume): Bar => ({
  label,
  kobo: totalKobo,
  grams: weightGrams,
});

function Ranking({ title, bars }: { title: string; bars: Bar[] }): ReactNode {
  const { t } = useTranslation('operator');
  const [all, setAll] = useState(false);
  return (
    <Card title={title}>
      <BarChart bars={all ? bars : bars.slice(0, FIRST_BARS)} />
      {bars.length > FIRST_BARS && (
        <Button variant="quiet" onClick={() => setAll(!all)}>
          {all ? t('overview.showFewer') : t('overview.showAll', { total: bars.length })}
        </Button>
      )}
    </Card>
  );
}

function OverTime({ series }: Pick<Overview, 'series'>): ReactNode {
  const { t } = useTranslation('operator');
  const pointsOf = (measure: keyof Volume): { label: string; value: number }[] =>
    series.map((part) => ({ label: nameOnAxis(part.period), value: part[measure] }));
  const columns: Column<Overview['series'][number]>[] = [
    { header: t('columns.when'), kind: 'title', cell: ({ period }) => nameOnAxis(period) },
    { header: t('sections.sales'), kind: 'figure', cell: ({ sales }) => sales },
    { header: t('columns.weight'), kind: 'figure', cell: (part) => <Weight grams={part.weightGrams} /> },
    { header: t('columns.amount'), kind: 'figure', cell: (part) => <Money kobo={part.totalKobo} /> },
  ];
  return (
    <div>
      <div className={styles.pair}>
        <Card title={t('overview.nairaOverTime')}>
          <ColumnChart points={pointsOf('totalKobo')} format={formatNairaShort} />
        </Card>
        <Card title={t('overview.kgOverTime')}>
          <ColumnChart points={pointsOf('weightGrams')} format={formatKg} />
        </Card>
      </div>
      <details className={styles.figures}>
        <summary>{t('overview.asTable')}</summary>
        <DataTable
          caption={t('overview.asTable')}
          columns={columns}
          rows={series.filter(({ sales }) => sales > 0)}
          rowKey={({ period }) => period}
        />
      </details>
    </div>
  );
}

function Figures({ period, totals, series, materials, states }: Overview & { period: Period }): ReactNode {
  const { t } = useTranslation('operator');
  const nameOf = useName();
  if (totals.sales === 0 && totals.profitKobo === 0) {
    return (
      <EmptyState icon={ChartColumn} title={t('empty.trade.title')}>
        {t('empty.trade.advice')}
      </EmptyState>
    );
  }
  return (
    <Stack>
      <Total label={t('overview.bought')} kobo={totals.totalKobo} grams={totals.weightGrams}>
        {t('overview.salesAndProfit', { count: totals.sales, profitKobo: totals.profitKobo })}
      </Total>
      {/* Sales are counted by the day, so one day has nothing to chart over time. */}
      {period !== 'today' && <OverTime series={series} />}
      <div className={styles.pair}>
        <Ranking
          title={t('overview.byMaterial')}
          bars={materials.map((row) => barOf(nameOf(row.names), row))}
        />
        <Ranking title={t('overview.byState')} bars={states.map((row) => barOf(row.state, row))} />
      </div>
    </Stack>
  );
}

/** What was bought in a day, a month or a year. */
export function Trade(): ReactNode {
  const { t } = useTranslation('operator');
  const today = useToday();
  const [{ period, on }, show] = useState<{ period: Period; on: string }>({ period: 'month', on: today });
  const query = trpc.operator.money.overview.useQuery({ period, on });
  const step = (steps: number): void => show({ period, on: stepDay(on, period, steps) });
  const tabs = periods.map((id) => ({ id, label: t(`overview.periods.${id}`) }));
  return (
    <Tabs
      label={t('overview.period')}
      tabs={tabs}
      value={period}
      onChange={(id) => show({ period: id, on: today })}
    >
      <Stack>
        <div className={styles.stepper}>
          <IconButton icon={ChevronLeft} label={t('overview.earlier')} onClick={() => step(-1)} />
          <h2 aria-live="polite">{namePeriod(on, period)}</h2>
          <IconButton
            icon={ChevronRight}
            label={t('overview.later')}
            disabled={stepDay(on, period, 1) > today}
            onClick={() => step(1)}
          />
        </div>
        <QueryState query={query}>{(overview) => <Figures period={period} {...overview} />}</QueryState>
      </Stack>
    </Tabs>
  );
}
