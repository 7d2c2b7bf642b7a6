import type { Days } from '@tunlo/contracts/days';
import type { BalanceSheet as Sheet } from '@tunlo/contracts/settlement/accounting';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../../components/card.tsx';
import { Columns, Stack } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { BarChart } from '../overview/charts.tsx';
import { entriesPath, PROFIT } from './figures.ts';
import { Cover, Lines, type StatementLine } from './statement.tsx';
import { useBookWords } from './use-words.ts';

function Part({ sheet, part }: { sheet: Sheet; part: 'assets' | 'liabilities' | 'equity' }): ReactNode {
  const { t } = useTranslation('books');
  const { figureOf } = useBookWords();
  const lines = sheet[part].map(({ account, kobo }): StatementLine => {
    const figure = figureOf(account);
    return { label: figure.label, kobo, to: entriesPath(figure, sheet) };
  });
  const accounts = sheet[part].map(({ account }) => account);
  if (part === 'equity') {
    const label = t('lines.profitToDate');
    lines.push({ label, kobo: sheet.profitToDateKobo, to: entriesPath({ ...PROFIT, label }, sheet) });
    accounts.push(...PROFIT.accounts);
  }
  const label = t(`lines.${part}`);
  const to = entriesPath({ label, accounts, side: part === 'assets' ? 'debit' : 'credit' }, sheet);
  return (
    <Card title={t(`balance.${part}`)}>
      <Lines lines={[...lines, { label, kobo: sheet[`${part}Kobo`], to, isTotal: true }]} />
    </Card>
  );
}

function Statement({ sheet }: { sheet: Sheet }): ReactNode {
  const { t } = useTranslation('books');
  const held = sheet.assets
    .filter(({ kobo }) => kobo > 0)
    .map(({ account, kobo }) => ({ label: t(`accounts.${account}`), kobo }));
  return (
    <Stack>
      <Cover covered={sheet} report="balance-sheet" />
      {sheet.assets.some(({ account, kobo }) => account === 'bank' && kobo < 0) && (
        <Notice tone="waiting">{t('balance.overdrawn')}</Notice>
      )}
      <Columns>
        <Stack>
          <Part sheet={sheet} part="assets" />
          {held.length > 0 && (
            <Card title={t('balance.chart')}>
              <BarChart bars={held} />
            </Card>
          )}
        </Stack>
        <Stack>
          <Part sheet={sheet} part="liabilities" />
          <Part sheet={sheet} part="equity" />
        </Stack>
      </Columns>
    </Stack>
  );
}

/** It stands at the period's end, whatever its start. */
export function BalanceSheet({ days: { to } }: { days: Days }): ReactNode {
  const query = trpc.operator.books.balanceSheet.useQuery({ to });
  return <QueryState query={query}>{(sheet) => <Statement sheet={sheet} />}</QueryState>;
}
