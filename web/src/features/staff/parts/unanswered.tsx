import type { ServiceName } from '@tunlo/contracts/services';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Notice } from '../../../components/notice.tsx';
import { describeError, errorResponseOf } from '../../../lib/errors.ts';

interface UnansweredProps {
  title: string;
  service: ServiceName;
  query: { error: unknown; isFetching: boolean; refetch: () => unknown };
}

/** Stands for the part of a screen that one service did not supply. The service is blamed only if it is down. */
export function Unanswered({ title, service, query }: UnansweredProps): ReactNode {
  const { t } = useTranslation(['common', 'operator']);
  const isDown = errorResponseOf(query.error)?.status === 503;
  return (
    <Notice tone="bad" title={title}>
      {isDown ? t(`operator:down.${service}`) : describeError(query.error, t).join(' ')}
      <Button variant="secondary" icon={RotateCw} busy={query.isFetching} onClick={() => query.refetch()}>
        {t('tryAgain')}
      </Button>
    </Notice>
  );
}
