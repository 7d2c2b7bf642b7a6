import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSession } from '../lib/session.ts';

export function DemoLink(): ReactNode {
  const { t } = useTranslation('walk-in');
  const url = useSession().demo?.sandboxUrl;
  return (
    url && (
      <a href={url} target="_blank" rel="noreferrer">
        {t('code.demo')}
      </a>
    )
  );
}
