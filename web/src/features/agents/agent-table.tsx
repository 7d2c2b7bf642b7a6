import type { ListedAgent, TrackRecord } from '@tunlo/contracts/agent/views';
import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AgentContact, AgentSummary } from '../../components/agent-summary.tsx';
import { Button } from '../../components/button.tsx';
import { type Column, DataTable } from '../../components/data-table.tsx';
import styles from './directory.module.css';
import { roughKm, roughTime } from './rough.ts';
import type { Selection } from './use-selection.ts';

/** Ids begin with the time, so it is their end that tells two apart. */
const SHOWN_ID_LENGTH = 8;

function Who({ agent }: { agent: ListedAgent }): ReactNode {
  const { t } = useTranslation('agents');
  return (
    <div className={styles.agent}>
      <AgentSummary agent={agent} />
      <span className="muted">{t('directory.id', { id: agent.id.slice(-SHOWN_ID_LENGTH) })}</span>
    </div>
  );
}

function Street({ agent, withDistance }: { agent: ListedAgent; withDistance: boolean }): ReactNode {
  const { t } = useTranslation('agents');
  const { streetAddress, distance } = agent;
  return (
    <div className={styles.lines}>
      {streetAddress}
      {withDistance && distance && (
        <strong>
          {t(distance.approximate ? 'directory.aboutAway' : 'directory.away', {
            km: roughKm(distance.metres, distance.approximate),
          })}
        </strong>
      )}
    </div>
  );
}

function History({ record }: { record: TrackRecord }): ReactNode {
  const { t } = useTranslation('agents');
  function usually(what: 'weighs' | 'pays', ms: number | null): ReactNode {
    if (ms === null) return null;
    const { unit, count } = roughTime(ms);
    return <span className="muted">{t(`record.${what}.${unit}`, { count })}</span>;
  }
  return (
    <div className={styles.lines}>
      {record.sales > 0 ? t('record.sales', { count: record.sales }) : t('record.none')}
      {usually('weighs', record.usualWeighMs)}
      {usually('pays', record.usualPayMs)}
    </div>
  );
}

function Actions({ agent, selection }: { agent: ListedAgent; selection: Selection }): ReactNode {
  const { t } = useTranslation('agents');
  return (
    <div className={styles.actions}>
      {selection.wouldHold(agent.id) && (
        <p className={styles.held}>
          <Clock size={16} aria-hidden />
          {t('directory.held')}
        </p>
      )}
      <Button
        disabled={!selection.allows(agent.id)}
        busy={selection.sendingTo === agent.id}
        onClick={() => selection.select(agent.id)}
      >
        {t('directory.select')}
      </Button>
      <AgentContact agent={agent} />
    </div>
  );
}

interface AgentTableProps {
  agents: readonly ListedAgent[];
  /** A distance from the middle of the seller's own LGA orders the list, but would tell them nothing. */
  withDistance: boolean;
  selection: Selection;
}

export function AgentTable({ agents, withDistance, selection }: AgentTableProps): ReactNode {
  const { t } = useTranslation('agents');
  const columns: Column<ListedAgent>[] = [
    { header: t('directory.agent'), kind: 'title', cell: (agent) => <Who agent={agent} /> },
    { header: t('place.state'), cell: ({ state }) => state },
    { header: t('place.lga'), cell: ({ lga }) => lga },
    { header: t('directory.street'), cell: (agent) => <Street agent={agent} withDistance={withDistance} /> },
    { header: t('directory.record'), cell: ({ trackRecord }) => <History record={trackRecord} /> },
    {
      header: t('directory.select'),
      kind: 'action',
      cell: (agent) => <Actions agent={agent} selection={selection} />,
    },
  ];
  return (
    <DataTable caption={t('directory.caption')} columns={columns} rows={agents} rowKey={({ id }) => id} />
  );
}
