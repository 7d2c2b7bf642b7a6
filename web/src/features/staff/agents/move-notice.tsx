import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../components/notice.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { Buttons } from '../parts/cells.tsx';
import { Confirmation } from '../parts/decision.tsx';
import { OperatorOnly } from '../parts/operator-only.tsx';
import { useConsoleWords } from '../parts/use-words.ts';
import type { Agent } from './agent-badges.tsx';

export function MoveNotice({
  agent: { id: agentId, username, state, movedFrom },
}: {
  agent: Agent;
}): ReactNode {
  const { t } = useTranslation('operator');
  const { decision } = useConsoleWords();
  const confirm = trpc.operator.agents.confirmMove.useMutation();
  if (!movedFrom) return null;
  return (
    <Notice tone="waiting" title={t('agents.moved', { state, movedFrom })}>
      <p>{t('agents.movedAdvice', { movedFrom })}</p>
      <OperatorOnly>
        <Buttons>
          <Confirmation
            key={state}
            words={decision('confirmMove', { username, state })}
            onDecide={() => confirm.mutateAsync({ agentId, state })}
          />
        </Buttons>
      </OperatorOnly>
    </Notice>
  );
}
