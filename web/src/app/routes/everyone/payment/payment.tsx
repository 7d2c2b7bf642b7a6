import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { WithAside } from '../../../../components/layout.tsx';
import { Page } from '../../../../components/page.tsx';
import { Accounts } from '../../../../features/everyone/payment/accounts.tsx';
import { AddAccountForm } from '../../../../features/everyone/payment/add-account-form.tsx';
import { Dues } from '../../../../features/everyone/payment/dues.tsx';
import { Earnings } from '../../../../features/everyone/payment/earnings.tsx';
import { StuckNotice } from '../../../../features/everyone/payment/stuck-notice.tsx';
import { useUser } from '../../../../lib/session.ts';

export default function PaymentRoute(): ReactNode {
  const { t } = useTranslation('payment');
  const { isAgent } = useUser();
  const navigate = useNavigate();
  const duesHeading = useRef<HTMLHeadingElement>(null);
  // The sell screen sends a seller here for an account, and gets them back as soon as they have one.
  const from: string | undefined = useLocation().state?.from;
  return (
    <Page title={t('title')} lead={t('lead')} back={from ? { to: from, label: t('back') } : undefined}>
      <StuckNotice onShow={() => duesHeading.current?.focus()} />
      {isAgent && !from && <Earnings />}
      <WithAside aside={<AddAccountForm onAdded={from ? () => navigate(from) : undefined} />}>
        <Accounts />
      </WithAside>
      <Dues headingRef={duesHeading} />
    </Page>
  );
}
