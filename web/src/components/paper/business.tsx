import type { BusinessDetails } from '@tunlo/contracts/settlement/business';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import styles from './business.module.css';

/** Those of the business's details that have been given, each as a line to read. */
export function useBusinessLines(business: BusinessDetails | null | undefined): string[] {
  const { t } = useTranslation('paper');
  if (!business) return [];
  const { name, address, registrationNumber, taxId } = business;
  return [
    name,
    address,
    registrationNumber && t('business.registrationNumber', { registrationNumber }),
    taxId && t('business.taxId', { taxId }),
  ].filter(Boolean);
}

/** A letterhead. */
export function BusinessLines({ business }: { business: BusinessDetails }): ReactNode {
  const [first, ...rest] = useBusinessLines(business);
  return (
    <address className={styles.business}>
      <strong>{first}</strong>
      {rest.map((line) => (
        <span key={line}>{line}</span>
      ))}
    </address>
  );
}
