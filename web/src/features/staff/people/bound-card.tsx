import type { Profile } from '@tunlo/contracts/auth/views';
import type { StaffBound } from '@tunlo/contracts/settlement/approvals';
import { plainNaira } from '@tunlo/units/money';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import * as z from 'zod';
import { Card, Facts } from '../../../components/card.tsx';
import { Money } from '../../../components/figures.tsx';
import { Notice } from '../../../components/notice.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { useUser } from '../../../lib/session.ts';
import { trpc } from '../../../lib/trpc.ts';
import { Decision } from '../parts/decision.tsx';
import { NairaField } from '../parts/fields.tsx';
import { nairaOr } from '../parts/money-fields.ts';
import { useRiseDoubts } from '../parts/use-rise-doubts.ts';
import { useConsoleWords } from '../parts/use-words.ts';

const boundForm = z.object({ boundKobo: nairaOr(null) });

type Props = { member: Profile; bound: StaffBound };

function SetBound({
  member: { id: staffId, username },
  bound: { ownBoundKobo, boundKobo: wasKobo },
}: Props): ReactNode {
  const { t } = useTranslation('operator');
  const { decision } = useConsoleWords();
  const setBound = trpc.operator.approvals.setBound.useMutation();
  const doubtsOf = useRiseDoubts(wasKobo);
  return (
    <Decision
      words={decision('setBound', { username })}
      schema={boundForm}
      defaultValues={{ boundKobo: ownBoundKobo === null ? '' : plainNaira(ownBoundKobo) }}
      doubtsOf={({ boundKobo }) => doubtsOf(boundKobo)}
      onDecide={({ boundKobo }) => setBound.mutateAsync({ staffId, boundKobo })}
    >
      {(form) => (
        <NairaField label={t('bound.own')} hint={t('agents.limitHint')} {...form.field('boundKobo')} />
      )}
    </Decision>
  );
}

function Bound({ member, bound }: Props): ReactNode {
  const { t } = useTranslation('operator');
  const isOwn = useUser().id === member.id;
  const { boundKobo, ownBoundKobo, usedKobo, approved } = bound;
  const label = t(ownBoundKobo === null ? 'bound.default' : 'bound.own');
  const facts =
    boundKobo === null
      ? [{ label, value: t('bound.none') }]
      : [
          { label, value: <Money kobo={boundKobo} /> },
          { label: t('bound.used'), value: <Money kobo={usedKobo} /> },
        ];
  return (
    <Card title={t('bound.title')} actions={!isOwn && <SetBound member={member} bound={bound} />}>
      <p className="muted">{t('bound.about')}</p>
      {!approved && <Notice tone="waiting">{t('bound.unapproved')}</Notice>}
      <Facts facts={facts} />
    </Card>
  );
}

export function BoundCard({ member }: { member: Profile }): ReactNode {
  const query = trpc.operator.approvals.bound.useQuery({ staffId: member.id });
  return <QueryState query={query}>{(bound) => <Bound member={member} bound={bound} />}</QueryState>;
}
