import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { Page } from '../../../components/page.tsx';
import { OtherWay } from './links.tsx';
import { AskForLink, ResetByLink } from './recover-by-email.tsx';
import { RecoverByPhone } from './recover-by-phone.tsx';
import { useOnwardState } from './use-onward-state.ts';

const BY_EMAIL = '/forgotten-password';
const BY_PHONE = '/forgotten-password?by=phone';

export function RecoveryScreen(): ReactNode {
  const { t } = useTranslation('account');
  const [query] = useSearchParams();
  const [uidb64, token] = [query.get('uidb64'), query.get('token')];
  const back = { to: '/login', state: useOnwardState(), label: t('recover.back') };

  if (uidb64 && token) {
    return (
      <Page title={t('recover.newTitle')} lead={t('recover.newLead')} back={back}>
        <ResetByLink link={{ uidb64, token }} />
        <OtherWay to={BY_EMAIL} label={t('recover.askAgain')} />
      </Page>
    );
  }
  if (query.get('by') === 'phone') {
    return (
      <Page title={t('recover.title')} lead={t('recover.phoneLead')} back={back}>
        <RecoverByPhone />
        <OtherWay to={BY_EMAIL} label={t('recover.useEmail')} />
      </Page>
    );
  }
  return (
    <Page title={t('recover.title')} lead={t('recover.emailLead')} back={back}>
      <AskForLink />
      <OtherWay to={BY_PHONE} label={t('recover.usePhone')} />
    </Page>
  );
}
