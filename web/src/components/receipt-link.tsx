import { ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { receiptPath } from '../lib/paths.ts';
import { ButtonLink } from './button.tsx';

export function ReceiptLink({ binId }: { binId: string }): ReactNode {
  const { t } = useTranslation('common');
  return (
    <ButtonLink to={receiptPath(binId)} variant="secondary" icon={ReceiptText}>
      {t('receipt')}
    </ButtonLink>
  );
}
