import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Outputs } from '../../../lib/trpc.ts';
import { PayeeLink, PersonLink, Several } from '../parts/cells.tsx';

type Due = Outputs['operator']['money']['duesByStatus']['items'][number];

const HELD_FOR = new Map<string | undefined, 'dues.overLimitOf' | 'dues.unapprovedOf'>([
  ['settlement.why.overLimit', 'dues.overLimitOf'],
  ['settlement.why.unapproved', 'dues.unapprovedOf'],
]);

/** The payee and, for a held due, the agent on whose account it is held. */
export function DuePeople({ payeeId, person, agent, status, reason }: Due): ReactNode {
  const { t } = useTranslation('operator');
  return (
    <Several>
      <PayeeLink payeeId={payeeId} person={person} />
      {status === 'held' && (
        <span>
          <span className="muted">{t(HELD_FOR.get(reason?.code) ?? 'dues.shortLoadOf')}</span>{' '}
          <PersonLink person={agent} section="agents" />
        </span>
      )}
    </Several>
  );
}
