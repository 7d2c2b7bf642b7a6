import type { AuditEntry, AuditSubject } from '@tunlo/contracts/auth/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DatedList } from '../../components/dated-list/dated-list.tsx';
import type { DatedColumn } from '../../components/dated-list/dated-table.tsx';
import { RowTime } from '../../components/dated-list/days.tsx';
import { EmptyState } from '../../components/empty-state.tsx';
import { Page } from '../../components/page.tsx';
import { trpc } from '../../lib/trpc.ts';
import { useDateFilter } from '../../lib/use-date-filter.ts';
import { usePhrase } from '../../lib/use-words.ts';
import { CellLink, PersonLink, Several } from './parts/cells.tsx';
import { useConsoleWords } from './parts/use-words.ts';
import { consolePath, findPath, loadPath } from './paths.ts';

/** A payout's id is its reference. A batch, which is of the same kind, has a plain id. */
function thingOf({
  kind,
  id,
}: AuditSubject): { name: 'bin' | 'product' | 'load' | 'payout' | 'batch'; to: string } | null {
  if (kind === 'bin') return { name: kind, to: consolePath('sales', id) };
  if (kind === 'product') return { name: kind, to: consolePath('products', id) };
  if (kind === 'load') return { name: kind, to: loadPath(id) };
  if (kind !== 'payout') return null;
  return id.startsWith('tunlo-')
    ? { name: kind, to: findPath('payouts', id) }
    : { name: 'batch', to: consolePath('payouts', id) };
}

/** An erased person has no page. */
function pathOf({ subject, person }: AuditEntry): string | undefined {
  if (!person) return thingOf(subject)?.to;
  return consolePath(subject.kind === 'agent' ? 'agents' : 'people', person.id);
}

function About({ subject, person, agent, payee }: AuditEntry): ReactNode {
  const { t } = useTranslation('operator');
  if (subject.kind === 'user' || subject.kind === 'agent')
    return <PersonLink person={person} section={subject.kind === 'user' ? 'people' : 'agents'} />;
  const thing = thingOf(subject);
  return (
    thing && (
      <Several>
        <CellLink to={thing.to}>{t(`audit.open.${thing.name}`)}</CellLink>
        {payee && <PersonLink person={payee} />}
        {agent && agent.id !== payee?.id && <PersonLink person={agent} section="agents" />}
      </Several>
    )
  );
}

/** Everything, or what was done to one subject, or by one member of staff. */
export function AuditTable(whose: { subjectId?: string; staffId?: string }): ReactNode {
  const { t } = useTranslation('operator');
  const { title, advice } = useConsoleWords().empty('audit');
  const say = usePhrase();
  const filter = useDateFilter();
  const query = trpc.operator.people.auditLog.useInfiniteQuery({ ...whose, ...filter.days }, filter.paging);
  const columns: DatedColumn<AuditEntry>[] = [
    { header: t('audit.what'), kind: 'title', cell: ({ action }) => say(action) },
    { header: t('audit.about'), cell: (entry) => <About {...entry} /> },
    {
      header: t('audit.who'),
      cell: ({ staff }) =>
        staff ? <PersonLink person={staff} /> : <span className="muted">{t('audit.noOne')}</span>,
    },
    { header: t('columns.when'), cell: ({ at }) => <RowTime at={at} /> },
  ];
  return (
    <DatedList
      filter={filter}
      query={query}
      caption={t('audit.title')}
      columns={columns}
      dateOf={({ at }) => at}
      linkOf={pathOf}
      empty={<EmptyState title={title}>{advice}</EmptyState>}
    />
  );
}

export function AuditPage(): ReactNode {
  const { t } = useTranslation('operator');
  return (
    <Page title={t('audit.title')} lead={t('audit.lead')}>
      <AuditTable />
    </Page>
  );
}
