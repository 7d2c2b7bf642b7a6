import { lazy, type ReactNode, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Spinner } from '../../../components/spinner.tsx';
import { trpc } from '../../../lib/trpc.ts';

// Few people ever open it, and it brings the phone parser.
const ClaimDialog = lazy(async () => ({ default: (await import('./claim-dialog.tsx')).ClaimDialog }));

export function ClaimCard(): ReactNode {
  const { t } = useTranslation('walk-in');
  const [query, setQuery] = useSearchParams();
  const found = trpc.walkIn.hasSalesToClaim.useQuery().data === true;
  // Joining leads here with `?claim` when the number has sold before.
  const [open, setOpen] = useState<'ownPhone' | 'anyPhone' | null>(query.has('claim') ? 'ownPhone' : null);

  function close(): void {
    setOpen(null);
    if (query.has('claim')) setQuery({}, { replace: true });
  }

  return (
    <Card title={t('claim.title')}>
      <p>{t(found ? 'claim.found' : 'claim.advice')}</p>
      <Button variant="secondary" onClick={() => setOpen(found ? 'ownPhone' : 'anyPhone')}>
        {t('claim.open')}
      </Button>
      <Suspense fallback={<Spinner />}>
        {open && <ClaimDialog isOwnPhone={open === 'ownPhone'} onClose={close} />}
      </Suspense>
    </Card>
  );
}
