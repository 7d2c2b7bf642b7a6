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
  const { data: found, isFetching } = trpc.walkIn.hasSalesToClaim.useQuery();
  const whose = found ? 'ownPhone' : 'anyPhone';
  const [open, setOpen] = useState<'ownPhone' | 'anyPhone' | null>(null);
  // A walk-in's SMS leads here with `?claim`, and so does signing in with a number that has sold before.
  const [isAsked, setIsAsked] = useState(query.has('claim'));
  if (isAsked && !isFetching) {
    setIsAsked(false);
    setOpen(whose);
  }

  function close(): void {
    setOpen(null);
    if (query.has('claim')) setQuery({}, { replace: true });
  }

  return (
    <Card title={t('claim.title')}>
      <p>{t(found ? 'claim.found' : 'claim.advice')}</p>
      <Button variant="secondary" onClick={() => setOpen(whose)}>
        {t('claim.open')}
      </Button>
      <Suspense fallback={<Spinner />}>
        {open && <ClaimDialog isOwnPhone={open === 'ownPhone'} onClose={close} />}
      </Suspense>
    </Card>
  );
}
