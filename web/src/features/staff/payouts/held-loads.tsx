import { revisionOf } from '@tunlo/contracts/cart/sale';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { Card, Facts } from '../../../components/card.tsx';
import { Money } from '../../../components/figures.tsx';
import { Columns, Stack } from '../../../components/layout.tsx';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { Buttons, PersonLink } from '../parts/cells.tsx';
import { Decision, ReasonField, withReason } from '../parts/decision.tsx';
import { NairaField } from '../parts/fields.tsx';
import { nairaOr } from '../parts/money-fields.ts';
import { byCursor, Paged } from '../parts/paged.tsx';
import { useConsoleWords } from '../parts/use-words.ts';
import { CorrectLoad } from '../receiving/correct-load.tsx';
import { LoadSummary } from '../receiving/shortfall.tsx';

type HeldLoad = Outputs['operator']['money']['heldLoads']['items'][number];

function ReleaseLoad(load: HeldLoad): ReactNode {
  const { id: loadId, shortfallKobo, agentHeldKobo, withheldKobo } = load;
  const { t } = useTranslation('operator');
  const { decision } = useConsoleWords();
  const release = trpc.operator.money.releaseLoad.useMutation();
  return (
    <Decision
      words={decision('releaseLoad', { shortfallKobo })}
      variant="primary"
      schema={withReason.extend({ revision: z.int(), withholdKobo: nairaOr(0, agentHeldKobo) })}
      defaultValues={{ revision: revisionOf(load), withholdKobo: '', reason: '' }}
      doubtsOf={({ withholdKobo }) => {
        const totalKobo = withheldKobo + withholdKobo;
        const takesTwice = withheldKobo > 0 && withholdKobo > 0 && totalKobo > shortfallKobo;
        return takesTwice ? [t('loads.withholdsTooMuch', { totalKobo, shortfallKobo })] : [];
      }}
      onDecide={(values) => release.mutateAsync({ loadId, ...values })}
    >
      {(form) => (
        <>
          <NairaField
            label={t('loads.withhold')}
            hint={t('loads.withholdHint', { agentHeldKobo })}
            {...form.field('withholdKobo')}
          />
          <ReasonField {...form.field('reason')} />
        </>
      )}
    </Decision>
  );
}

function HeldLoadCard(load: HeldLoad): ReactNode {
  const { t } = useTranslation('operator');
  return (
    <Card title={t('loads.title', { count: load.binCount, receivedAt: load.receivedAt })}>
      <Columns>
        <Stack>
          <LoadSummary materials={load.materials} />
        </Stack>
        <Stack>
          <Facts
            facts={[
              { label: t('columns.agent'), value: <PersonLink person={load.person} section="agents" /> },
              { label: t('loads.agentHeld'), value: <Money kobo={load.agentHeldKobo} /> },
              { label: t('loads.sellersHeld'), value: <Money kobo={load.sellersHeldKobo} /> },
              ...(load.withheldKobo > 0
                ? [{ label: t('loads.withheld'), value: <Money kobo={load.withheldKobo} /> }]
                : []),
            ]}
          />
          <Buttons>
            <CorrectLoad load={load} />
            <ReleaseLoad {...load} />
          </Buttons>
        </Stack>
      </Columns>
    </Card>
  );
}

export function HeldLoads(): ReactNode {
  const { empty } = useConsoleWords();
  const query = trpc.operator.money.heldLoads.useInfiniteQuery({}, byCursor);
  return (
    <Paged query={query} empty={empty('loads')}>
      {(loads) => loads.map((load) => <HeldLoadCard key={load.id} {...load} />)}
    </Paged>
  );
}
