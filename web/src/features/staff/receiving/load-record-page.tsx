import type { LoadView } from '@tunlo/contracts/cart/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../../components/card.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Stack } from '../../../components/layout.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { AuditTable } from '../audit.tsx';
import { useIdInPath } from '../parts/address.ts';
import { Open } from '../parts/cells.tsx';
import { useUsername } from '../parts/use-username.ts';
import { useConsoleWords } from '../parts/use-words.ts';
import { CorrectLoad } from './correct-load.tsx';
import { LoadFacts } from './received-load.tsx';

function LoadRecord(view: LoadView): ReactNode {
  const { t } = useTranslation('operator');
  const { id, agentId, binCount } = view.load;
  const agent = (
    <Open section="agents" id={agentId}>
      {useUsername(agentId) ?? t('columns.agent')}
    </Open>
  );
  return (
    <>
      <Stack narrow>
        <Card title={t('load.done', { count: binCount })} actions={agent}>
          <LoadFacts {...view} />
          <CorrectLoad load={view.load} />
        </Card>
      </Stack>
      <h2>{t('agents.tabs.actions')}</h2>
      <AuditTable subjectId={id} />
    </>
  );
}

export function LoadRecordPage(): ReactNode {
  const { t } = useTranslation('operator');
  const { backTo } = useConsoleWords();
  const query = trpc.operator.sales.load.useQuery({ id: useIdInPath() });
  return (
    <Page title={t('load.record')} back={backTo('receiving')}>
      <QueryState query={query}>
        {(view) =>
          view ? (
            <LoadRecord {...view} />
          ) : (
            <EmptyState title={t('empty.loadRecord.title')}>{t('empty.loadRecord.advice')}</EmptyState>
          )
        }
      </QueryState>
    </Page>
  );
}
