import { Eye, EyeOff } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../components/badge.tsx';
import { Button } from '../../../components/button.tsx';
import { Card, Facts } from '../../../components/card.tsx';
import { Notice } from '../../../components/notice.tsx';
import { showError } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { Buttons, Open } from '../parts/cells.tsx';
import { Confirmation } from '../parts/decision.tsx';
import { OperatorOnly } from '../parts/operator-only.tsx';
import { useConsoleWords } from '../parts/use-words.ts';
import type { Agent } from './agent-badges.tsx';

function Twins({ twins }: Pick<Agent, 'twins'>): ReactNode {
  const { t } = useTranslation('operator');
  return (
    <Notice tone="bad" title={t('agents.twins')}>
      {twins.map(({ id, username, suspended }) => (
        <p key={id}>
          <Open section="agents" id={id}>
            {username}
          </Open>{' '}
          {suspended && <Badge tone="bad">{t('agents.views.suspended')}</Badge>}
        </p>
      ))}
      <p>{t('agents.twinsAdvice')}</p>
    </Notice>
  );
}

export function IdentityCard({ agent }: { agent: Agent }): ReactNode {
  const { t } = useTranslation('operator');
  const { decision } = useConsoleWords();
  const { id: agentId, name, username, verified } = agent;
  // The version that was looked at is the one verified, so a number changed since is refused.
  const [seenVersion, setSeenVersion] = useState(agent.version);
  const reveal = trpc.operator.agents.revealIdentity.useMutation({ gcTime: 0, onError: showError });
  const verify = trpc.operator.agents.verify.useMutation();
  const number = reveal.data?.verificationNumber;

  function show(): void {
    setSeenVersion(agent.version);
    reveal.mutate({ agentId });
  }

  return (
    <Card title={t('agents.identity')}>
      <Facts
        facts={[
          { label: t('columns.name'), value: name },
          { label: t('agents.method'), value: agent.verificationMethod },
          { label: t('agents.number'), value: number ?? agent.maskedVerificationNumber },
        ]}
      />
      {agent.twins.length > 0 && <Twins twins={agent.twins} />}
      <OperatorOnly>
        <Buttons>
          <Button
            variant="secondary"
            icon={number ? EyeOff : Eye}
            busy={reveal.isPending}
            onClick={number ? reveal.reset : show}
          >
            {t(number ? 'agents.hide' : 'agents.reveal')}
          </Button>
          <Confirmation
            words={decision(verified ? 'unverify' : 'verify', { username })}
            variant={verified ? 'secondary' : 'primary'}
            danger={verified}
            onDecide={() =>
              verify.mutateAsync({
                agentId,
                verified: !verified,
                version: verified ? undefined : seenVersion,
              })
            }
          />
        </Buttons>
        <p className="muted">{t('agents.revealHint')}</p>
      </OperatorOnly>
    </Card>
  );
}
