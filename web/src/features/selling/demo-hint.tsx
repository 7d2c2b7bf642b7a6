import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../components/notice.tsx';
import { useSession } from '../../lib/session.ts';
import { trpc } from '../../lib/trpc.ts';

/** In the demo no agent is coming, so the seller is told how to be their own. */
export function DemoHint({ agentId }: { agentId: string }): ReactNode {
  const { t } = useTranslation('selling');
  const { demo } = useSession();
  const agent = trpc.agents.get.useQuery({ agentId }).data;
  if (!demo || !agent) return null;
  return (
    <Notice title={t('demo.title')}>
      {t('demo.advice', { username: agent.username, password: demo.password })}
    </Notice>
  );
}
