import { binStatuses } from '@tunlo/contracts/cart/statuses';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Columns } from '../../../components/layout.tsx';
import { Page } from '../../../components/page.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { useFilter } from '../parts/address.ts';
import { SearchField } from '../parts/fields.tsx';
import { SalesTable } from './sales-table.tsx';

export function SalesPage(): ReactNode {
  const { t } = useTranslation('operator');
  const [search, setSearch] = useFilter('find');
  const [chosen, choose] = useFilter('status');
  const status = binStatuses.find((known) => known === chosen);
  return (
    <Page title={t('sections.sales')} lead={t('sales.lead')}>
      <Columns>
        <SearchField label={t('sales.search')} value={search} onSearch={setSearch} />
        <SelectField
          label={t('columns.status')}
          placeholder={t('sales.anyStatus')}
          options={binStatuses.map((value) => ({ value, label: t(`sales.statuses.${value}`) }))}
          value={status ?? ''}
          onChange={({ target }) => choose(target.value)}
        />
      </Columns>
      <SalesTable search={search} status={status} />
    </Page>
  );
}
