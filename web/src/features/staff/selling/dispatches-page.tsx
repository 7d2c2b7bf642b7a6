import { rolesWith } from '@tunlo/contracts/access';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button.tsx';
import { Page } from '../../../components/page.tsx';
import { useFilter } from '../parts/address.ts';
import { SearchField } from '../parts/fields.tsx';
import { useHasRole } from '../parts/use-role.ts';
import { consolePath } from '../paths.ts';
import { FoundInvoices, InvoiceLists } from './invoice-lists.tsx';
import { Waiting } from './waiting.tsx';

export function DispatchesPage(): ReactNode {
  const { t } = useTranslation(['invoices', 'operator']);
  const [search, setSearch] = useFilter('find');
  const add = useHasRole()(rolesWith.staff) && (
    <ButtonLink to={consolePath('dispatches', 'new')} icon={Plus}>
      {t('list.new')}
    </ButtonLink>
  );
  return (
    <Page title={t('operator:sections.dispatches')} lead={t('list.lead')} actions={add}>
      <Waiting />
      <SearchField label={t('list.search')} value={search} onSearch={setSearch} />
      {search ? <FoundInvoices search={search} /> : <InvoiceLists />}
    </Page>
  );
}
