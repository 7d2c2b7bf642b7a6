import { rolesWith } from '@tunlo/contracts/access';
import { type Instant, MINUTE_MS } from '@tunlo/units/time';
import { CircleCheck } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Page } from '../../../components/page.tsx';
import { SkeletonRows } from '../../../components/skeleton.tsx';
import { roughTime } from '../../../lib/rough.ts';
import { usePhrase } from '../../../lib/use-words.ts';
import { type LinkRow, LinkRows } from '../parts/link-rows.tsx';
import { Unanswered } from '../parts/unanswered.tsx';
import { useHasRole } from '../parts/use-role.ts';
import { consolePath } from '../paths.ts';
import { type Need, type Urgency, urgencies } from './needs.ts';
import { SetUp, useSetUp } from './set-up.tsx';
import { useNeeds } from './use-needs.ts';

const tones: Partial<Record<Urgency, 'bad' | 'waiting'>> = { stopped: 'bad', money: 'waiting' };

/** This screen stays open all day, and its waits must grow. */
function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE_MS);
    return () => clearInterval(timer);
  }, []);
  return now;
}

function useRowOf(): (need: Need) => LinkRow {
  const { t } = useTranslation('operator');
  const say = usePhrase();
  const now = useNow();

  function titleOf(what: Need['what']): string {
    if ('problem' in what) return say(what.problem);
    if ('counted' in what) return t(`todo.${what.counted}`, { count: what.count });
    const { agentUsername, count, weightGrams } = what.delivery;
    return t('todo.delivery', { count, weightGrams, username: agentUsername ?? t('unnamed') });
  }

  function waitOf(since: Instant): string {
    const { unit, count } = roughTime(now - Date.parse(since));
    return t(`todo.waited.${unit}`, { count });
  }

  return ({ what, to, amountKobo, since }) => ({
    to,
    amountKobo,
    title: titleOf(what),
    note: since && waitOf(since),
  });
}

/** What needs this member of staff, most urgent first. */
export function TodoPage(): ReactNode {
  const { t } = useTranslation('operator');
  const { needs, loading, failed, moreDeliveries } = useNeeds();
  const steps = useSetUp(useHasRole()(rolesWith.operator));
  const rowOf = useRowOf();
  const more = moreDeliveries ? { to: consolePath('receiving'), label: t('todo.moreDeliveries') } : undefined;
  return (
    <Page title={t('sections.todo')} lead={t('todo.lead')}>
      {failed.map(({ service, query }) => (
        <Unanswered key={service} title={t('todo.incomplete')} service={service} query={query} />
      ))}
      {urgencies.map((urgency) => (
        <LinkRows
          key={urgency}
          title={t(`todo.urgencies.${urgency}`)}
          tone={tones[urgency]}
          rows={needs.filter((need) => need.urgency === urgency).map(rowOf)}
          more={urgency === 'money' ? more : undefined}
        />
      ))}
      <SetUp steps={steps} />
      {loading && <SkeletonRows count={3} />}
      {!loading && failed.length === 0 && needs.length === 0 && steps.length === 0 && (
        <EmptyState icon={CircleCheck} title={t('todo.none')}>
          {t('todo.noneAdvice')}
        </EmptyState>
      )}
    </Page>
  );
}
