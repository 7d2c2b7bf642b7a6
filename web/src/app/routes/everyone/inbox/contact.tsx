import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { WithAside } from '../../../../components/layout.tsx';
import { Page } from '../../../../components/page.tsx';
import { ContactDetails } from '../../../../features/everyone/inbox/contact-details.tsx';
import { ContactForm } from '../../../../features/everyone/inbox/contact-form.tsx';

export default function ContactRoute(): ReactNode {
  const { t } = useTranslation('inbox');
  return (
    <Page title={t('contact.title')} lead={t('contact.lead')}>
      <WithAside aside={<ContactDetails />}>
        <ContactForm />
      </WithAside>
    </Page>
  );
}
