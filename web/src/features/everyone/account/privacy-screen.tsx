import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { Button } from '../../../components/button.tsx';
import { Stack } from '../../../components/layout.tsx';
import { Page } from '../../../components/page.tsx';
import { BusinessLines } from '../../../components/paper/business.tsx';
import { trpc } from '../../../lib/trpc.ts';

const sections = ['kept', 'why', 'seen', 'shared', 'device', 'rights', 'questions'] as const;

/** The rest of the notice does not wait for it, and stands without it. */
function Controller(): ReactNode {
  const { t } = useTranslation('security');
  const business = trpc.receipts.business.useQuery().data;
  if (!business) return null;
  return (
    <Stack gap="sm">
      <h2>{t('privacy.controller')}</h2>
      <BusinessLines business={business} />
    </Stack>
  );
}

export function PrivacyScreen(): ReactNode {
  const { t } = useTranslation('security');
  const navigate = useNavigate();
  const openedDirectly = useLocation().key === 'default';
  return (
    <Page title={t('privacy.title')} lead={t('privacy.lead')}>
      {sections.map((section) => (
        <Stack key={section} gap="sm">
          <h2>{t(`privacy.${section}.title`)}</h2>
          <p>{t(`privacy.${section}.text`)}</p>
        </Stack>
      ))}
      <Controller />
      <Button variant="secondary" block onClick={() => (openedDirectly ? navigate('/') : navigate(-1))}>
        {t('privacy.back')}
      </Button>
    </Page>
  );
}
