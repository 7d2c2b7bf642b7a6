import type { TimelineEntry } from '@tunlo/contracts/cart/bin';
import { entryPhrase } from '@tunlo/contracts/cart/timeline';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePhrase } from '../lib/use-words.ts';
import { When } from './figures.tsx';
import styles from './timeline.module.css';
import { useReason } from './use-reason.ts';

/** What has happened to a bin, oldest first. */
export function Timeline({ entries }: { entries: TimelineEntry[] }): ReactNode {
  const { i18n } = useTranslation();
  const sayReason = useReason();
  const say = usePhrase();
  return (
    <ol className={styles.timeline}>
      {entries.map((entry) => (
        <li key={[entry.revision, entry.at, entry.what.code, entry.product?.productId].join()}>
          <p>{say(entryPhrase(entry, i18n.language))}</p>
          {entry.reason && <p>{sayReason(entry.reason)}</p>}
          <p className={styles.when}>
            <When at={entry.at} />
          </p>
        </li>
      ))}
    </ol>
  );
}
