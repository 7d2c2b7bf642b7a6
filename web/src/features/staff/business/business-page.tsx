import { rolesWith } from '@tunlo/contracts/access';
import type { Business } from '@tunlo/contracts/settlement/business';
import { plainPercent } from '@tunlo/units/percent';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card, Facts } from '../../../components/card.tsx';
import { Stack } from '../../../components/layout.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useHasRole } from '../parts/use-role.ts';
import { BusinessForm, detailNames } from './business-form.tsx';

function BusinessFacts({ business }: { business: Business }): ReactNode {
  const { t } = useTranslation('operator');
  const details = detailNames.map((name) => ({
    label: t(`business.labels.${name}`),
    value: business[name] || t('people.notGiven'),
  }));
  const vat = { label: t('business.labels.vat'), value: `${plainPercent(business.vatBasisPoints)}%` };
  return (
    <Card>
      <Facts facts={[...details, vat]} />
      <p className="muted">{t('business.readOnly')}</p>
    </Card>
  );
}

export function BusinessPage(): ReactNode {
  const { t } = useTranslation('operator');
  const Details = useHasRole()(rolesWith.operator) ? BusinessForm : BusinessFacts;
  // The form starts from what is first shown, which must not be a reply kept from an earlier visit.
  const query = trpc.operator.business.get.useQuery(undefined, { gcTime: 0 });
  return (
    <Page title={t('sections.business')} lead={t('business.lead')}>
      <Stack narrow>
        <QueryState query={query}>{(business) => <Details business={business} />}</QueryState>
      </Stack>
    </Page>
  );
}
