import type { BinView } from '@tunlo/contracts/cart/views';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { AgentContact, AgentSummary } from '../../../components/agent-summary.tsx';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { ConfirmDialog } from '../../../components/dialog.tsx';
import { Stack } from '../../../components/layout.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SkeletonRows } from '../../../components/skeleton.tsx';
import { WeeklyHours } from '../../../components/weekly-hours.tsx';
import { newCommandId } from '../../../lib/retry.ts';
import { showError } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';

function ChangeAgent({ bin }: { bin: BinView }): ReactNode {
  const { t } = useTranslation('selling');
  const navigate = useNavigate();
  const utils = trpc.useUtils();
  const [asking, setAsking] = useState(false);
  const withdraw = trpc.bin.withdraw.useMutation({
    onSuccess: (mine) => {
      utils.bin.mine.setData(undefined, mine);
      void navigate('/dashboard/get_agent', { replace: true });
    },
    onError: showError,
    onSettled: () => void utils.bin.invalidate(),
  });

  function change(): void {
    setAsking(false);
    withdraw.mutate({ binId: bin.id, revision: bin.revision, commandId: newCommandId() });
  }

  return (
    <>
      <Button
        variant="quiet"
        busy={withdraw.isPending}
        onClick={bin.status === 'validated' ? () => setAsking(true) : change}
      >
        {t('agent.change')}
      </Button>
      {asking && (
        <ConfirmDialog
          title={t('agent.change')}
          confirmLabel={t('agent.change')}
          onConfirm={change}
          onClose={() => setAsking(false)}
        >
          <p>{t('agent.changeWarning')}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

export function AgentPanel({ bin, agentId }: { bin: BinView; agentId: string }): ReactNode {
  const { t } = useTranslation(['selling', 'common']);
  const query = trpc.agents.get.useQuery({ agentId });
  return (
    <Card title={t('agent.title')} actions={bin.actions.includes('withdraw') && <ChangeAgent bin={bin} />}>
      <QueryState query={query} loading={<SkeletonRows count={3} />}>
        {(agent) => (
          <>
            <AgentSummary agent={agent} />
            <p>
              {t('common:agent.address', {
                streetAddress: agent.streetAddress,
                lga: agent.lga,
                state: agent.state,
              })}
            </p>
            <AgentContact agent={agent} />
            {!bin.sale && (
              <Stack gap="sm">
                <h3>{t('common:hours.title')}</h3>
                <WeeklyHours hours={agent.workingHours} />
              </Stack>
            )}
          </>
        )}
      </QueryState>
    </Card>
  );
}
