import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../components/notice.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { usePhrase } from '../../../lib/use-words.ts';

/** What has been asked for and not yet done, so that nobody asks twice. `about` is a buyer's or a dispatch's id. */
export function Waiting({ about }: { about?: string }): ReactNode {
  const { t } = useTranslation('invoices');
  const say = usePhrase();
  const { data = [] } = trpc.operator.selling.waiting.useQuery();
  return data
    .filter(({ subject }) => !about || subject.id === about)
    .map(({ id, askedAt, details = [] }) => (
      <Notice key={id} tone="waiting" title={t('list.waiting', { askedAt })}>
        {details.map((detail) => say(detail)).join(' ')}
      </Notice>
    ));
}
