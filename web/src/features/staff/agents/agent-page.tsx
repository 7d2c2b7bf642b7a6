import { rolesWith } from '@tunlo/contracts/access';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button.tsx';
import { Card, Facts } from '../../../components/card.tsx';
import { When } from '../../../components/figures.tsx';
import { Columns, Row, Stack } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { AuditTable } from '../audit.tsx';
import { useIdInPath, useView } from '../parts/address.ts';
import { Open } from '../parts/cells.tsx';
import { Confirmation, ReasonedDecision } from '../parts/decision.tsx';
import { OperatorOnly } from '../parts/operator-only.tsx';
import { useHasRole } from '../parts/use-role.ts';
import { useConsoleWords } from '../parts/use-words.ts';
import { consolePath } from '../paths.ts';
import { SalesTable } from '../sales/sales-table.tsx';
import { type Agent, AgentBadges } from './agent-badges.tsx';
import { StockTable, WeightComparison } from './goods.tsx';
import { IdentityCard } from './identity-card.tsx';
import { MoneyCard } from './money-card.tsx';
import { MoveNotice } from './move-notice.tsx';

const viewsToRead = ['goods', 'sales'] as const;
const allViews = [...viewsToRead, 'actions'] as const;

function Suspension({ agent: { id: agentId, username, suspension, money } }: { agent: Agent }): ReactNode {
  const { t } = useTranslation('operator');
  const { decision } = useConsoleWords();
  const suspend = trpc.operator.agents.suspend.useMutation();
  const reinstate = trpc.operator.agents.reinstate.useMutation();
  const words = decision('reinstate', { username });
  const limitKobo = money?.ownLimitKobo;
  const limit = limitKobo === null ? 'agents.backToDefault' : 'agents.backToOwn';
  return suspension ? (
    <Confirmation
      words={money ? { ...words, advice: t(limit, { limitKobo }) } : words}
      variant="primary"
      onDecide={() => reinstate.mutateAsync({ agentId })}
    />
  ) : (
    <ReasonedDecision
      words={decision('suspend', { username })}
      danger
      onDecide={({ reason }) => suspend.mutateAsync({ agentId, reason })}
    />
  );
}

function Details({ agent }: { agent: Agent }): ReactNode {
  const { t } = useTranslation(['operator', 'common']);
  const { streetAddress, lga, state, rating } = agent;
  const account = (
    <Open section="people" id={agent.id}>
      {agent.username}
    </Open>
  );
  return (
    <Card title={t('details')}>
      <Facts
        facts={[
          { label: t('agents.account'), value: account },
          { label: t('columns.phone'), value: formatPhone(agent.phoneNumber) },
          { label: t('columns.email'), value: agent.email },
          { label: t('columns.address'), value: t('common:agent.address', { streetAddress, lga, state }) },
          { label: t('agents.rating'), value: rating.count > 0 && t('common:agent.ratings', rating) },
          { label: t('agents.missedVisits'), value: agent.trackRecord.missedVisits },
          { label: t('agents.upheldDisputes'), value: agent.trackRecord.upheldDisputes },
          { label: t('columns.joined'), value: <When at={agent.registeredAt} dateOnly /> },
        ]}
      />
    </Card>
  );
}

function Goods({ agent }: { agent: Agent }): ReactNode {
  const { t } = useTranslation('operator');
  return (
    <Stack>
      <Row spread>
        <h2>{t('agents.stock')}</h2>
        {agent.stock.materials.length > 0 && (
          <OperatorOnly>
            <ButtonLink variant="secondary" icon={Scale} to={consolePath('receiving', agent.id)}>
              {t('receiving.weigh')}
            </ButtonLink>
          </OperatorOnly>
        )}
      </Row>
      <StockTable {...agent.stock} />
      <h2>{t('agents.comparison')}</h2>
      <WeightComparison {...agent.weightCheck} />
    </Stack>
  );
}

function AgentRecord({ agent }: { agent: Agent }): ReactNode {
  const { t } = useTranslation('operator');
  const views = useHasRole()(rolesWith.operator) ? allViews : viewsToRead;
  const [view, setView] = useView<(typeof allViews)[number]>(views);
  const panels = {
    goods: <Goods agent={agent} />,
    sales: <SalesTable agentId={agent.id} />,
    actions: <AuditTable subjectId={agent.id} />,
  };
  return (
    <>
      <Row spread>
        <AgentBadges agent={agent} />
        <OperatorOnly>
          <Suspension agent={agent} />
        </OperatorOnly>
      </Row>
      {agent.suspension && (
        <Notice tone="bad">{t('agents.suspendedBecause', { replace: agent.suspension })}</Notice>
      )}
      <MoveNotice agent={agent} />
      <Columns>
        <MoneyCard agent={agent} />
        <IdentityCard agent={agent} />
        <Details agent={agent} />
      </Columns>
      <Tabs
        label={t('show')}
        tabs={views.map((id) => ({ id, label: t(`agents.tabs.${id}`) }))}
        value={view}
        onChange={setView}
      >
        {panels[view]}
      </Tabs>
    </>
  );
}

export function AgentPage(): ReactNode {
  const { t } = useTranslation('operator');
  const { backTo } = useConsoleWords();
  // Verifying names the version first shown, which must not be one kept from an earlier visit.
  const query = trpc.operator.agents.get.useQuery({ agentId: useIdInPath() }, { gcTime: 0 });
  return (
    <Page title={query.data?.username ?? t('columns.agent')} back={backTo('agents')}>
      <QueryState query={query}>{(agent) => <AgentRecord agent={agent} />}</QueryState>
    </Page>
  );
}
