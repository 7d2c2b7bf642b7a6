import type { AuditEntry, AuditSubject } from '@tunlo/contracts/auth/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Column } from '../../components/data-table.tsx';
import { When } from '../../components/figures.tsx';
import { Page } from '../../components/page.tsx';
import { trpc } from '../../lib/trpc.ts';
import { usePhrase } from '../../lib/use-words.ts';
import { Open, PersonLink } from './parts/cells.tsx';
import { byCursor, PagedTable } from './parts/paged.tsx';
import { useConsoleWords } from './parts/use-words.ts';

function Subject({
  subject: { kind, id },
  person,
}: Pick<AuditEntry, 'person'> & { subject: AuditSubject }): ReactNode {
  const { t } = useTranslation('operator');
  if (kind === 'user' || kind === 'agent')
    return <PersonLink person={person} section={kind === 'user' ? 'people' : 'agents'} />;
  if (kind !== 'bin' && kind !== 'product') return null;
  return (
    <Open section={kind === 'bin' ? 'sales' : 'products'} id={id}>
      {t(`audit.open.${kind}`)}
    </Open>
  );
}

/** Everything, or what was done to one subject, or by one member of staff. */
export function AuditTable(filter: { subjectId?: string; staffId?: string }): ReactNode {
  const { t } = useTranslation('operator');
  const { empty } = useConsoleWords();
  const say = usePhrase();
  const query = trpc.operator.people.auditLog.useInfiniteQuery(filter, byCursor);
  const columns: Column<AuditEntry>[] = [
    { header: t('audit.what'), kind: 'title', cell: ({ action }) => say(action) },
    {
      header: t('audit.who'),
      cell: ({ staff }) =>
        staff ? <PersonLink person={staff} /> : <span className="muted">{t('audit.noOne')}</span>,
    },
    { header: t('columns.when'), cell: ({ at }) => <When at={at} /> },
  ];
  if (!filter.subjectId)
    columns.splice(1, 0, { header: t('audit.about'), cell: (entry) => <Subject {...entry} /> });
  return (
    <PagedTable
      query={query}
      caption={t('audit.title')}
      columns={columns}
      rowKey={({ id }) => id}
      empty={empty('audit')}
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
