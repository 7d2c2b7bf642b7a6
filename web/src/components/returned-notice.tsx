import type { MyBin } from '@tunlo/contracts/cart/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePhrase } from '../lib/use-words.ts';
import { Notice } from './notice.tsx';

/** Why a bin is back with its seller: it was declined, it expired, or it was sent back. */
export function ReturnedNotice({ bin }: { bin: MyBin }): ReactNode {
  const { t } = useTranslation('common');
  const say = usePhrase();
  if (!bin.returned) return null;
  const reason = bin.timeline.at(-1)?.reason;
  return (
    <Notice tone="waiting" title={say(bin.returned)}>
      {reason && t('reason', { reason })}
    </Notice>
  );
}
