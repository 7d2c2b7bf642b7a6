import { editForm } from '@tunlo/contracts/agent/form';
import type { OwnAgent } from '@tunlo/contracts/agent/views';
import { Store } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { AgentSummary } from '../../../components/agent-summary.tsx';
import { ButtonLink } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Switch } from '../../../components/choice.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Stack } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { showError, showProblem, showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import { DetailsForm } from './details-form.tsx';
import { detailsOf } from './typed-details.ts';
import { usePitch } from './use-pitch.ts';

function StatusNotice({ agent }: { agent: OwnAgent }): ReactNode {
  const { t } = useTranslation('agents');
  if (agent.suspension) {
    return (
      <Notice tone="bad" title={t('edit.suspended')}>
        {t('edit.suspendedReason', { reason: agent.suspension.reason })}
        <Link to="/dashboard/contact">{t('edit.contact')}</Link>
      </Notice>
    );
  }
  if (agent.verified) return null;
  return (
    <Notice tone="waiting" title={t('edit.unverified')}>
      {t('edit.unverifiedAdvice')}
    </Notice>
  );
}

function NotBuyingSwitch({ agent }: { agent: OwnAgent }): ReactNode {
  const { t } = useTranslation('agents');
  const utils = trpc.useUtils();
  const setBuying = trpc.agents.setBuying.useMutation({
    scope: { id: 'buying' },
    onSuccess: (saved) => {
      utils.agents.mine.setData(undefined, saved);
      showSuccess(t(saved.buying ? 'edit.resumed' : 'edit.paused'));
    },
    onError: showError,
  });
  const buying = setBuying.isPending ? setBuying.variables.buying : agent.buying;
  return (
    <Switch
      label={t('edit.notBuying')}
      hint={t('edit.notBuyingHint')}
      checked={!buying}
      onChange={() => setBuying.mutate({ buying: !buying })}
    />
  );
}

function EditForm({ agent }: { agent: OwnAgent }): ReactNode {
  const { t } = useTranslation('agents');
  const utils = trpc.useUtils();
  const update = trpc.agents.update.useMutation({ onError: () => showProblem(t('edit.failed')) });
  const form = useContractForm(editForm, {
    defaultValues: detailsOf(agent),
    async onSubmit(details): Promise<void> {
      const saved = await update.mutateAsync(details);
      utils.agents.mine.setData(undefined, saved);
      form.reset(detailsOf(saved));
      showSuccess(t('edit.done'));
    },
  });
  return <DetailsForm form={form} submitLabel={t('edit.submit')} provedPhone={agent.phoneNumber} />;
}

function Invitation(): ReactNode {
  const { t } = useTranslation('agents');
  const pitch = usePitch();
  const join = <ButtonLink to="/dashboard/agentRegistration">{t('banner.action')}</ButtonLink>;
  return (
    <EmptyState icon={Store} title={t('edit.notAgent')} action={join}>
      {pitch}
    </EmptyState>
  );
}

export function AgentEditPanel(): ReactNode {
  const { t } = useTranslation('agents');
  const query = trpc.agents.mine.useQuery();
  return (
    <QueryState query={query}>
      {(agent) =>
        agent ? (
          <Stack narrow>
            <Card title={t('edit.status')}>
              <AgentSummary agent={agent} />
              <StatusNotice agent={agent} />
              {agent.movedFrom && (
                <Notice tone="waiting">
                  {t('edit.moved', { state: agent.state, movedFrom: agent.movedFrom })}
                </Notice>
              )}
              {!agent.suspension && <NotBuyingSwitch agent={agent} />}
            </Card>
            <EditForm agent={agent} />
          </Stack>
        ) : (
          <Invitation />
        )
      }
    </QueryState>
  );
}
