import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../components/badge.tsx';
import { Row } from '../../../components/layout.tsx';
import type { Outputs } from '../../../lib/trpc.ts';

export type Agent = Outputs['operator']['agents']['get'];

export function AgentBadges({
  agent: { verified, suspension, weightCheck, twins, movedFrom },
}: {
  agent: Agent;
}): ReactNode {
  const { t } = useTranslation('operator');
  return (
    <Row gap="sm">
      {suspension && <Badge tone="bad">{t('agents.views.suspended')}</Badge>}
      <Badge tone={verified ? 'good' : 'waiting'}>
        {t(verified ? 'agents.verified' : 'agents.views.unverified')}
      </Badge>
      {weightCheck.steadyGap && <Badge tone="bad">{t(`agents.gap.${weightCheck.steadyGap}`)}</Badge>}
      {twins.length > 0 && <Badge tone="bad">{t('agents.views.twins')}</Badge>}
      {movedFrom && <Badge tone="waiting">{t('agents.views.moved')}</Badge>}
    </Row>
  );
}
