import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Notice } from '../../../components/notice.tsx';
import { problemsPath } from '../../../lib/paths.ts';
import { trpc } from '../../../lib/trpc.ts';

/** A cash sale reads Paid even after its seller has said that no cash came, so the screen must show that they were heard. */
export function OpenProblem({ binId }: { binId: string }): ReactNode {
  const { t } = useTranslation(['selling', 'common']);
  const disputes = trpc.disputes.ofSale.useQuery({ binId }).data?.disputes ?? [];
  if (!disputes.some(({ status, openedBy }) => status === 'open' && openedBy === 'seller')) return null;
  return (
    <Notice tone="waiting" title={t('sale.disputed')}>
      <Link to={problemsPath(binId)}>{t('common:seeProblem')}</Link>
    </Notice>
  );
}
