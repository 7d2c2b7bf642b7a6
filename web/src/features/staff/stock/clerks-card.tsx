import { type DepotView, workplacesOf } from '@tunlo/contracts/agent/depots';
import { MAX_PAGE_SIZE } from '@tunlo/contracts/page';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../../components/card.tsx';
import { Checkbox, ChoiceGroup } from '../../../components/choice.tsx';
import { Notice } from '../../../components/notice.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { describeError } from '../../../lib/errors.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';

type Props = { depot: DepotView; depots: DepotView[] };
type Staff = Outputs['operator']['people']['find']['items'];

function Clerks({ depot, depots, clerks }: Props & { clerks: Staff }): ReactNode {
  const { t } = useTranslation(['common', 'stock', 'operator']);
  const utils = trpc.useUtils();
  const set = trpc.operator.stock.setClerk.useMutation({
    onSuccess: () => utils.operator.stock.depots.invalidate(),
  });
  if (clerks.length === 0) return <p>{t('stock:clerks.none')}</p>;
  return (
    <>
      <ChoiceGroup label={t('stock:clerks.title')} hideLabel>
        {clerks.map((clerk) => {
          const belongs = depot.clerkIds.includes(clerk.id);
          const worksHere = workplacesOf({ userId: clerk.id, staff: 'clerk' }, depots).includes(depot.id);
          return (
            <Checkbox
              key={clerk.id}
              label={`${t('operator:fullName', { replace: clerk })} (${clerk.username})`}
              hint={worksHere && !belongs ? t('stock:clerks.byDefault') : undefined}
              checked={set.isPending && set.variables.clerkId === clerk.id ? set.variables.works : belongs}
              disabled={set.isPending}
              onChange={({ target }) =>
                set.mutate({ depotId: depot.id, clerkId: clerk.id, works: target.checked })
              }
            />
          );
        })}
      </ChoiceGroup>
      {set.error && <Notice tone="bad">{describeError(set.error, t).join(' ')}</Notice>}
    </>
  );
}

export function ClerksCard(props: Props): ReactNode {
  const { t } = useTranslation('stock');
  const query = trpc.operator.people.find.useQuery({ staffOnly: true, limit: MAX_PAGE_SIZE });
  return (
    <Card title={t('clerks.title')}>
      <p className="muted">{t('clerks.about')}</p>
      <QueryState query={query}>
        {({ items }) => <Clerks {...props} clerks={items.filter(({ staff }) => staff === 'clerk')} />}
      </QueryState>
    </Card>
  );
}
