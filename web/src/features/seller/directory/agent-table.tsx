import type { ListedAgent, TrackRecord } from '@tunlo/contracts/agent/views';
import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AgentContact, AgentSummary } from '../../../components/agent-summary.tsx';
import { Button } from '../../../components/button.tsx';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { roughKm, roughTime } from '../../../lib/rough.ts';
import styles from './directory.module.css';
import type { Selection } from './use-selection.ts';

/** Ids begin with the time, so it is their end that tells two apart. */
const SHOWN_ID_LENGTH = 8;

/** A distance from the middle of the seller's own LGA orders the list, but would tell them nothing. */
type Distances = 'measured' | 'estimated' | 'hidden';

function Who({ agent }: { agent: ListedAgent }): ReactNode {
  const { t } = useTranslation('agents');
  return (
    <div className={styles.who}>
      <AgentSummary agent={agent} />
      <span className={styles.id}>{t('directory.id', { id: agent.id.slice(-SHOWN_ID_LENGTH) })}</span>
    </div>
  );
}

function Where({ agent, distances }: { agent: ListedAgent; distances: Distances }): ReactNode {
  const { t } = useTranslation(['agents', 'common']);
  const { streetAddress, lga, state, distance } = agent;
  const approximate = distances !== 'measured' || distance?.approximate === true;
  return (
    <div className={styles.lines}>
      {t('common:agent.address', { streetAddress, lga, state })}
      {distances !== 'hidden' && distance && (
        <strong>
          {t(approximate ? 'directory.aboutAway' : 'directory.away', {
            km: roughKm(distance.metres, approximate),
          })}
        </strong>
      )}
      <div className={styles.contact}>
        <AgentContact agent={agent} />
      </div>
    </div>
  );
}

function History({ record, held }: { record: TrackRecord; held: boolean }): ReactNode {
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
      {record.missedVisits && (
        <span className="muted">{t('record.missed', { visits: record.missedVisits })}</span>
      )}
      {record.upheldDisputes && (
        <span className="muted">{t('record.upheld', { upheld: record.upheldDisputes })}</span>
      )}
      {held && (
        <p className={styles.held}>
          <Clock size={16} aria-hidden />
          {t('directory.held')}
        </p>
      )}
    </div>
  );
}

interface AgentTableProps {
  agents: readonly ListedAgent[];
  distances: Distances;
  selection: Selection;
  selectLabel?: string;
}

export function AgentTable({ agents, distances, selection, selectLabel }: AgentTableProps): ReactNode {
  const { t } = useTranslation('agents');
  // As titles, the first three fill a phone's card and need no label beside them.
  const columns: Column<ListedAgent>[] = [
    { header: t('directory.agent'), kind: 'title', cell: (agent) => <Who agent={agent} /> },
    {
      header: t('directory.where'),
      kind: 'title',
      cell: (agent) => <Where agent={agent} distances={distances} />,
    },
    {
      header: t('directory.record'),
      kind: 'title',
      cell: ({ id, trackRecord }) => <History record={trackRecord} held={selection.wouldHold(id)} />,
    },
    {
      header: t('directory.select'),
      kind: 'action',
      cell: ({ id }) => (
        <Button
          className={styles.select}
          disabled={!selection.allows(id)}
          busy={selection.sendingTo === id}
          onClick={() => selection.select(id)}
        >
          {selectLabel ?? t('directory.select')}
        </Button>
      ),
    },
  ];
  return (
    <DataTable caption={t('directory.caption')} columns={columns} rows={agents} rowKey={({ id }) => id} />
  );
}
