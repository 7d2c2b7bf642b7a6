import { rolesWith } from '@tunlo/contracts/access';
import { MAX_PAGE_SIZE } from '@tunlo/contracts/page';
import type { AgentMoney } from '@tunlo/contracts/settlement/dues';
import { plainNaira, sumOf } from '@tunlo/units/money';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import * as z from 'zod';
import { Card, Facts } from '../../../components/card.tsx';
import { Money } from '../../../components/figures.tsx';
import { Notice } from '../../../components/notice.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { BarChart } from '../overview/charts.tsx';
import { Decision } from '../parts/decision.tsx';
import { NairaField } from '../parts/fields.tsx';
import { nairaOr } from '../parts/money-fields.ts';
import { useRiseDoubts } from '../parts/use-rise-doubts.ts';
import { useHasRole } from '../parts/use-role.ts';
import { useConsoleWords } from '../parts/use-words.ts';
import { consolePath, viewPath } from '../paths.ts';
import type { Agent } from './agent-badges.tsx';

const limitForm = z.object({ limitKobo: nairaOr(null) });

function SetLimit({ agentId, ownLimitKobo, limitKobo: wasKobo }: AgentMoney): ReactNode {
  const { t } = useTranslation('operator');
  const { decision } = useConsoleWords();
  const setLimit = trpc.operator.agents.setLimit.useMutation();
  const doubtsOf = useRiseDoubts(wasKobo);
  return (
    <Decision
      words={decision('setLimit')}
      schema={limitForm}
      defaultValues={{ limitKobo: ownLimitKobo === null ? '' : plainNaira(ownLimitKobo) }}
      doubtsOf={({ limitKobo }) => doubtsOf(limitKobo)}
      onDecide={({ limitKobo }) => setLimit.mutateAsync({ agentId, limitKobo })}
    >
      {(form) => (
        <NairaField label={t('agents.limit')} hint={t('agents.limitHint')} {...form.field('limitKobo')} />
      )}
    </Decision>
  );
}

function HeldShortfall({ agentId }: { agentId: string }): ReactNode {
  const { t } = useTranslation('operator');
  const loads = trpc.operator.money.heldLoads.useQuery({ agentId, limit: MAX_PAGE_SIZE }).data?.items ?? [];
  if (loads.length === 0) return null;
  return (
    <Notice tone="waiting">
      <p>
        {t('agents.heldLoads', {
          count: loads.length,
          shortfallKobo: sumOf(loads, (load) => load.shortfallKobo),
        })}
      </p>
      <Link to={viewPath('payouts', 'loads')}>{t('payouts.loads')}</Link>
    </Notice>
  );
}

export function MoneyCard({ agent: { money, suspension } }: { agent: Agent }): ReactNode {
  const { t } = useTranslation('operator');
  const isOperator = useHasRole()(rolesWith.operator);
  if (!money) return <Notice tone="bad">{t('agents.moneyUnknown')}</Notice>;
  const sums = ['awaitingReceiptKobo', 'owedKobo', 'heldKobo', 'paidKobo'] as const;
  return (
    <Card title={t('agents.money')} actions={isOperator && !suspension && <SetLimit {...money} />}>
      <BarChart
        bars={[
          {
            label: t(money.ownLimitKobo === null ? 'agents.defaultLimit' : 'agents.limit'),
            kobo: money.limitKobo,
          },
          { label: t('agents.exposure'), kobo: money.exposureKobo, tone: 'money' },
        ]}
      />
      <p className="muted">{t('agents.exposureIs')}</p>
      {money.unapprovedLimitKobo > 0 && (
        <Notice tone="waiting">
          <p>{t('agents.unapprovedLimit', { replace: money })}</p>
          {isOperator && <Link to={consolePath('approvals')}>{t('sections.approvals')}</Link>}
        </Notice>
      )}
      {isOperator && <HeldShortfall agentId={money.agentId} />}
      <Facts
        facts={sums.map((sum) => ({ label: t(`agents.sums.${sum}`), value: <Money kobo={money[sum]} /> }))}
      />
    </Card>
  );
}
