import type { Days } from '@tunlo/contracts/days';
import type { Line, ProfitAndLoss as Report } from '@tunlo/contracts/settlement/accounting';
import { accountsOf } from '@tunlo/contracts/settlement/chart';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../../components/card.tsx';
import { Total } from '../../../components/figures.tsx';
import { Columns, Stack } from '../../../components/layout.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { BarChart } from '../overview/charts.tsx';
import { entriesPath, type Figure, MARGIN, PROFIT } from './figures.ts';
import { Cover, Lines, OverTime, type StatementLine } from './statement.tsx';
import { useBookWords } from './use-words.ts';

function Statement({ report }: { report: Report }): ReactNode {
  const { t } = useTranslation('books');
  const { figureOf } = useBookWords();
  const { profitKobo } = report;
  const lineOf = ({ account, kobo }: Line): StatementLine => ({
    label: t(`accounts.${account}`),
    kobo,
    to: entriesPath(figureOf(account), report),
  });
  const totalOf = (figure: Figure, kobo: number): StatementLine => ({
    label: figure.label,
    kobo,
    to: entriesPath(figure, report),
    isTotal: true,
  });
  const costOfGoods = lineOf({ account: 'costOfGoods', kobo: report.costOfGoodsKobo });
  const expenses = report.expenses.filter(({ kobo }) => kobo !== 0).map(lineOf);
  const lines = [
    lineOf({ account: 'revenue', kobo: report.revenueKobo }),
    costOfGoods,
    totalOf({ ...MARGIN, label: t('lines.grossProfit') }, report.grossProfitKobo),
    ...expenses,
    totalOf(
      { accounts: accountsOf('expense'), side: 'debit', label: t('lines.expenses') },
      report.expensesKobo,
    ),
    totalOf({ ...PROFIT, label: t('lines.profit') }, profitKobo),
  ];
  const costs = [costOfGoods, ...expenses].filter(({ kobo }) => kobo > 0).sort((a, b) => b.kobo - a.kobo);
  return (
    <Stack>
      <Cover covered={report} report="profit-and-loss" />
      <Total label={t(profitKobo < 0 ? 'profit.loss' : 'lines.profit')} kobo={Math.abs(profitKobo)} />
      <Columns>
        <Card title={t('views.profit')}>
          <Lines lines={lines} />
        </Card>
        <Stack>
          <OverTime
            title={t('profit.overTime')}
            series={report.series.map((point) => ({ period: point.period, kobo: point.profitKobo }))}
          />
          {costs.length > 0 && (
            <Card title={t('profit.costs')}>
              <BarChart bars={costs} />
            </Card>
          )}
        </Stack>
      </Columns>
    </Stack>
  );
}

export function ProfitAndLoss({ days }: { days: Days }): ReactNode {
  const query = trpc.operator.books.profitAndLoss.useQuery(days);
  return <QueryState query={query}>{(report) => <Statement report={report} />}</QueryState>;
}
