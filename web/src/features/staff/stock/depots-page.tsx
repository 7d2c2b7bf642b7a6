import { isOpen, placeOfDepot } from '@tunlo/contracts/agent/depots';
import { Warehouse } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../components/badge.tsx';
import { Card } from '../../../components/card.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Money } from '../../../components/figures.tsx';
import { LinkList } from '../../../components/link-list.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { useHasRole } from '../parts/use-role.ts';
import { DepotDecision } from './depot-form.tsx';
import { depotPath } from './paths.ts';

function Depots({ depots }: { depots: Outputs['operator']['stock']['depots'] }): ReactNode {
  const { t } = useTranslation('stock');
  const query = trpc.operator.stock.totals.useQuery();
  return (
    <QueryState query={query}>
      {(totals) => (
        <Card>
          <LinkList
            rows={depots
              .toSorted((a, b) => Number(isOpen(b)) - Number(isOpen(a)))
              .map((depot) => {
                const { weightGrams = 0, valueKobo = 0 } =
                  totals.find(({ depotId }) => depotId === depot.id) ?? {};
                const place = depot.address ? placeOfDepot(depot) : t('depots.noAddress');
                return {
                  to: depotPath(depot.id),
                  title: depot.name,
                  detail: t('depots.detail', { weightGrams, place }),
                  end: depot.closed ? (
                    <Badge tone="neutral">{t('depots.closed')}</Badge>
                  ) : (
                    <Money kobo={valueKobo} size="lg" />
                  ),
                };
              })}
          />
        </Card>
      )}
    </QueryState>
  );
}

export function DepotsPage(): ReactNode {
  const { t } = useTranslation(['stock', 'operator']);
  const isOperator = useHasRole()(['operator']);
  const query = trpc.operator.stock.depots.useQuery();
  const empty = (
    <EmptyState icon={Warehouse} title={t('depots.empty')}>
      {t('depots.emptyAdvice')}
    </EmptyState>
  );
  return (
    <Page
      title={t('operator:sections.stock')}
      lead={t('depots.lead')}
      actions={isOperator && <DepotDecision />}
    >
      <QueryState query={query}>
        {(depots) => (depots.length > 0 ? <Depots depots={depots} /> : empty)}
      </QueryState>
    </Page>
  );
}
