import type { TimelineEntry } from '@tunlo/contracts/cart/bin';
import { Flag } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { problemsPath } from '../lib/paths.ts';
import { ButtonLink } from './button.tsx';
import { Row } from './layout.tsx';

export function ProblemLink({
  binId,
  timeline = [],
}: {
  binId: string;
  timeline?: TimelineEntry[];
}): ReactNode {
  const { t } = useTranslation('common');
  const isReported = timeline.some(({ what }) => what.code === 'cart.timeline.disputed');
  return (
    <Row>
      <ButtonLink to={problemsPath(binId)} variant={isReported ? 'secondary' : 'quiet'} icon={Flag}>
        {t(isReported ? 'seeProblem' : 'reportProblem')}
      </ButtonLink>
    </Row>
  );
}
