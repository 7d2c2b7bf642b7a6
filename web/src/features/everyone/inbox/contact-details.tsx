import { formatPhone } from '@tunlo/nigeria/phone-format';
import { Clock, type LucideIcon, Mail, MapPin, Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../../components/card.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SkeletonRows } from '../../../components/skeleton.tsx';
import { trpc } from '../../../lib/trpc.ts';
import styles from './contact-details.module.css';

function InfoBox({
  icon: Icon,
  title,
  children,
}: {
  icon: LucideIcon;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Card className={styles.box}>
      <Icon size={24} aria-hidden />
      <div>
        <h2>{title}</h2>
        {children}
      </div>
    </Card>
  );
}

export function ContactDetails(): ReactNode {
  const { t } = useTranslation('inbox');
  const query = trpc.inbox.contactDetails.useQuery();
  return (
    <>
      <QueryState query={query} loading={<SkeletonRows count={3} />}>
        {({ address, phone, email }) => (
          <>
            {address && (
              <InfoBox icon={MapPin} title={t('contact.address')}>
                <p>{address}</p>
              </InfoBox>
            )}
            {phone && (
              <InfoBox icon={Phone} title={t('contact.phone')}>
                <a href={`tel:${phone.replace(/[^\d+]/g, '')}`}>{formatPhone(phone)}</a>
              </InfoBox>
            )}
            <InfoBox icon={Mail} title={t('contact.email')}>
              <a href={`mailto:${email}`}>{email}</a>
            </InfoBox>
          </>
        )}
      </QueryState>
      <InfoBox icon={Clock} title={t('contact.hours')}>
        <p>{t('contact.openHours')}</p>
      </InfoBox>
    </>
  );
}
