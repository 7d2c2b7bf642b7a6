import type { Days } from '@tunlo/contracts/days';
import {
  type Balance,
  type BalanceRow,
  balanceColumns,
  type MassBalance,
} from '@tunlo/contracts/settlement/stock';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button.tsx';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { DatePicker } from '../../../components/dated-list/date-picker.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Money, Weight } from '../../../components/figures.tsx';
import { Stack } from '../../../components/layout.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useDateFilter } from '../../../lib/use-date-filter.ts';
import { useName } from '../../../lib/use-words.ts';
import { useFilter, useView } from '../parts/address.ts';
import { CellLink, Noted } from '../parts/cells.tsx';
import { movementsPath, queryOf } from './paths.ts';

const units = ['kg', 'naira'] as const;

type Line = BalanceRow | (Balance & { productId: null });

function Table({ rows, total, days }: MassBalance & { days: Days }): ReactNode {
  const { t } = useTranslation(['stock', 'operator']);
  const nameOf = useName();
  const [unit, setUnit] = useView(units);
  if (rows.length === 0) return <EmptyState title={t('balance.empty')}>{t('stock.emptyAdvice')}</EmptyState>;

  function title(line: Line): ReactNode {
    if (line.productId === null) return t('balance.total');
    return (
      <Noted notes={[line.depotName]}>
        <CellLink to={movementsPath(line.depotId, line.productId, days)}>{nameOf(line.names)}</CellLink>
      </Noted>
    );
  }
  const columns: Column<Line>[] = [
    { header: t('stock.material'), kind: 'title', cell: title },
    ...balanceColumns.map(
      (column): Column<Line> => ({
        header: t(`balance.${column}`),
        kind: 'figure',
        cell: (line) =>
          unit === 'kg' ? (
            <Weight grams={line[column].weightGrams} />
          ) : (
            <Money kobo={line[column].valueKobo} />
          ),
      }),
    ),
  ];
  return (
    <Tabs
      label={t('balance.unit')}
      tabs={units.map((id) => ({ id, label: t(`balance.${id}`) }))}
      value={unit}
      onChange={setUnit}
    >
      <DataTable
        caption={t('operator:sections.mass-balance')}
        columns={columns}
        rows={[{ ...total, productId: null }, ...rows]}
        rowKey={(line) => (line.productId !== null ? `${line.depotId}:${line.productId}` : 'total')}
      />
    </Tabs>
  );
}

export function BalancePage(): ReactNode {
  const { t } = useTranslation(['stock', 'operator']);
  const filter = useDateFilter();
  const { days, isValid } = filter;
  const [depot, setDepot] = useFilter('depot');
  const { data: depots = [] } = trpc.operator.stock.depots.useQuery();
  const query = trpc.operator.stock.massBalance.useQuery(
    { ...days, depotId: depot || undefined },
    { enabled: isValid },
  );
  const download = isValid && (
    <ButtonLink
      variant="secondary"
      icon={Download}
      to={`/reports/mass-balance.csv${queryOf({ ...days, depot })}`}
      reloadDocument
    >
      {t('balance.download')}
    </ButtonLink>
  );
  return (
    <Page title={t('operator:sections.mass-balance')} lead={t('balance.lead')} actions={download}>
      <DatePicker filter={filter} />
      {depots.length > 1 && (
        <Stack narrow>
          <SelectField
            label={t('depots.depot')}
            placeholder={t('depots.all')}
            options={depots.map(({ id, name }) => ({ value: id, label: name }))}
            value={depot}
            onChange={({ target }) => setDepot(target.value)}
          />
        </Stack>
      )}
      {isValid && <QueryState query={query}>{(balance) => <Table {...balance} days={days} />}</QueryState>}
    </Page>
  );
}
