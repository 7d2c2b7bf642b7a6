import type { MyBin } from '@tunlo/contracts/cart/views';
import type { ReactNode } from 'react';
import { usePhrase } from '../lib/use-words.ts';
import { Notice } from './notice.tsx';
import { useReason } from './use-reason.ts';

/** Why a bin is back with its seller: it was declined, it expired, or it was sent back. */
export function ReturnedNotice({ bin }: { bin: MyBin }): ReactNode {
  const sayReason = useReason();
  const say = usePhrase();
  if (!bin.returned) return null;
  const reason = bin.timeline.at(-1)?.reason;
  return (
    <Notice tone="waiting" title={say(bin.returned)}>
      {reason && sayReason(reason)}
    </Notice>
  );
}
