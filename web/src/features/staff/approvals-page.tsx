import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Column } from '../../components/data-table.tsx';
import { Money } from '../../components/figures.tsx';
import { Page } from '../../components/page.tsx';
import { type Outputs, trpc } from '../../lib/trpc.ts';
import { usePhrase } from '../../lib/use-words.ts';
import { Buttons, CellLink, Noted, PersonLink } from './parts/cells.tsx';
import { ReasonedDecision } from './parts/decision.tsx';
import { byCursor, PagedTable } from './parts/paged.tsx';
import { useSteepRise } from './parts/use-steep-rise.ts';
import { useConsoleWords } from './parts/use-words.ts';
import { consolePath, findPath, loadPath } from './paths.ts';

type Approval = Outputs['operator']['approvals']['waiting']['items'][number];

const pathTo: Record<Approval['subject']['kind'], (id: string) => string> = {
  bin: (id) => consolePath('sales', id),
  load: loadPath,
  payout: (id) => findPath('payouts', id),
  agent: (id) => consolePath('agents', id),
  user: (id) => consolePath('people', id),
  depot: (id) => consolePath('stock', id),
  buyer: (id) => consolePath('buyers', id),
  dispatch: (id) => consolePath('dispatches', id),
};

function Subject({ action, subject, person, askedAt, steepRises, details = [] }: Approval): ReactNode {
  const { t } = useTranslation('operator');
  const sayRise = useSteepRise();
  const say = usePhrase();
  const rises = steepRises.flatMap(({ raisedBy, ...rise }) => [
    sayRise(rise),
    ...(raisedBy.length > 0 ? [t('approvals.raisedBy', { usernames: raisedBy.join(', ') })] : []),
  ]);
  const act = t(`approvals.actions.${action}`);
  return (
    <Noted
      notes={[
        ...details.map((detail) => say(detail)),
        t('approvals.askedAt', { askedAt }),
        ...new Set(rises),
      ]}
    >
      <CellLink to={pathTo[subject.kind](subject.id)}>
        {person ? t('approvals.about', { action: act, username: person.username }) : act}
      </CellLink>
    </Noted>
  );
}

function Decide({ id: approvalId, action, amountKobo, obstacle }: Approval): ReactNode {
  const { t } = useTranslation('operator');
  const say = usePhrase();
  const { decision } = useConsoleWords();
  const decide = trpc.operator.approvals.decide.useMutation();
  if (obstacle) return <span className="muted">{say(obstacle)}</span>;
  const what = action === 'appointment' ? t('approvals.thisAppointment') : t('approvals.sum', { amountKobo });
  return (
    <Buttons>
      <ReasonedDecision
        words={decision('approve', { what })}
        variant="primary"
        onDecide={({ reason }) => decide.mutateAsync({ approvalId, approve: true, reason })}
      />
      <ReasonedDecision
        words={decision('refuse', { what })}
        danger
        onDecide={({ reason }) => decide.mutateAsync({ approvalId, approve: false, reason })}
      />
    </Buttons>
  );
}

export function ApprovalsPage(): ReactNode {
  const { t } = useTranslation('operator');
  const { empty } = useConsoleWords();
  const query = trpc.operator.approvals.waiting.useInfiniteQuery({ oldestFirst: true }, byCursor);
  const columns: Column<Approval>[] = [
    { header: t('approvals.what'), kind: 'title', cell: (approval) => <Subject {...approval} /> },
    { header: t('approvals.askedBy'), cell: ({ asker }) => <PersonLink person={asker} /> },
    {
      header: t('columns.amount'),
      kind: 'figure',
      cell: ({ amountKobo }) => amountKobo > 0 && <Money kobo={amountKobo} />,
    },
    { header: t('columns.actions'), kind: 'action', cell: (approval) => <Decide {...approval} /> },
  ];
  return (
    <Page title={t('sections.approvals')} lead={t('approvals.lead')}>
      <PagedTable
        query={query}
        empty={empty('approvals')}
        caption={t('sections.approvals')}
        columns={columns}
        rowKey={({ id }) => id}
      />
    </Page>
  );
}
