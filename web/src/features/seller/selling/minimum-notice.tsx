import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../components/notice.tsx';
import { trpc } from '../../../lib/trpc.ts';

/** Warns, before the sale, of a transfer that is too small to be sent by itself. */
export function MinimumNotice({ totalKobo }: { totalKobo: number }): ReactNode {
  const { t } = useTranslation('selling');
  const minimumKobo = trpc.payment.transferMinimum.useQuery().data?.minimumKobo ?? 0;
  if (totalKobo === 0 || totalKobo >= minimumKobo) return null;
  return (
    <Notice tone="waiting" title={t('payment.minimum', { minimumKobo })}>
      {t('payment.minimumAdvice')}
    </Notice>
  );
}
