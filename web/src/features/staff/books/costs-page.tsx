import { moneyOutTypes } from '@tunlo/contracts/settlement/accounting';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../../components/page.tsx';
import { useFilter } from '../parts/address.ts';
import { useHasRole } from '../parts/use-role.ts';
import { RecordForm } from './record-form.tsx';
import { Records } from './records.tsx';

export function CostsPage(): ReactNode {
  const { t } = useTranslation(['books', 'operator']);
  const paysOut = useHasRole()(['operator']);
  const [reference] = useFilter('find');
  return (
    <Page title={t('operator:sections.costs')} lead={t('records.lead')}>
      {!reference && <RecordForm types={paysOut ? [...moneyOutTypes, 'capital'] : ['capital']} />}
      <Records only="others" reference={reference} />
    </Page>
  );
}
