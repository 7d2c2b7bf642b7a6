import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Spinner } from '../../../components/spinner.tsx';

// Few people ever open it, and it brings the phone parser.
const ClaimDialog = lazy(async () => ({ default: (await import('./claim-dialog.tsx')).ClaimDialog }));

export function ClaimCard(): ReactNode {
  const { t } = useTranslation('walk-in');
  const [open, setOpen] = useState(false);
  return (
    <Card title={t('claim.title')}>
      <p>{t('claim.advice')}</p>
      <Button variant="secondary" onClick={() => setOpen(true)}>
        {t('claim.open')}
      </Button>
      <Suspense fallback={<Spinner />}>{open && <ClaimDialog onClose={() => setOpen(false)} />}</Suspense>
    </Card>
  );
}
