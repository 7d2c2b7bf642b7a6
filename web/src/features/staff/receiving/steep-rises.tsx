import type { ReceivableBin } from '@tunlo/contracts/cart/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../components/notice.tsx';
import { useSteepRise } from '../parts/use-steep-rise.ts';

/** The prices in these bins that had only just jumped, which is how a load could be made to cost more than it is worth. */
export function SteepRises({ bins }: { bins: ReceivableBin[] }): ReactNode {
  const { t } = useTranslation('operator');
  const sayRise = useSteepRise();
  const sentences = bins.flatMap(({ steepRises }) => steepRises).map(sayRise);
  if (sentences.length === 0) return null;
  return (
    <Notice tone="waiting" title={t('load.steepRises')}>
      {[...new Set(sentences)].map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </Notice>
  );
}
