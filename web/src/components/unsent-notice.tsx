import type { Channel } from '@tunlo/contracts/notification/preferences';
import type { ReactNode } from 'react';
import { usePhrase } from '../lib/use-words.ts';
import { Notice } from './notice.tsx';

/** Stands where a screen would say that a code or a link was sent. */
export function UnsentNotice({ channel }: { channel: Channel }): ReactNode {
  const say = usePhrase();
  return <Notice tone="waiting">{say({ code: `notification.unsent.${channel}` })}</Notice>;
}
