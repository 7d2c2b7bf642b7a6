import type { SubmissionView } from '@tunlo/contracts/cart/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../components/notice.tsx';
import { Unbroken } from '../../../components/unbroken.tsx';
import { useSession } from '../../../lib/session.ts';
import { trpc } from '../../../lib/trpc.ts';

/** What to do until the agent validates. In the demo no agent is coming, so the seller is told how to be one. */
export function Waiting({ agentId, expiresAt }: SubmissionView): ReactNode {
  const { t } = useTranslation('selling');
  const { demo } = useSession();
  const agent = trpc.agents.get.useQuery({ agentId }).data;
  return (
    <>
      <Notice tone="waiting" title={t('validation.wait')}>
        {agent &&
          expiresAt &&
          t('offer.takeItThere', { streetAddress: agent.streetAddress, lga: agent.lga, expiresAt })}
      </Notice>
      {demo && agent && (
        <Notice>
          <p>
            <Unbroken word={demo.password}>
              {t('demoAdvice', { username: agent.username, password: demo.password })}
            </Unbroken>
          </p>
        </Notice>
      )}
    </>
  );
}
