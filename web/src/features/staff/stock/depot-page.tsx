import { rolesWith } from '@tunlo/contracts/access';
import { placeOfDepot } from '@tunlo/contracts/agent/depots';
import type { DepotStock, StockLine } from '@tunlo/contracts/settlement/stock';
import { ArrowRightLeft, History, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { Badge } from '../../../components/badge.tsx';
import { ButtonLink } from '../../../components/button.tsx';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Money, Rate, Total, Weight, When } from '../../../components/figures.tsx';
import { Row } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useName } from '../../../lib/use-words.ts';
import { useIdInPath } from '../parts/address.ts';
import { CellLink } from '../parts/cells.tsx';
import { useHasRole } from '../parts/use-role.ts';
import { useConsoleWords } from '../parts/use-words.ts';
import { ClerksCard } from './clerks-card.tsx';
import { CloseDepot } from './close-depot.tsx';
import { DepotDecision } from './depot-form.tsx';
import { countPath, movementsPath, movePath } from './paths.ts';

function Lines({ depot, lines }: DepotStock): ReactNode {
  const { t } = useTranslation('stock');
  const nameOf = useName();
  if (lines.length === 0) return <EmptyState title={t('stock.empty')}>{t('stock.emptyAdvice')}</EmptyState>;
  function counted({ isOpening, countedAt }: StockLine): ReactNode {
    if (isOpening) return <Badge tone="waiting">{t('stock.opening')}</Badge>;
    return countedAt ? <When at={countedAt} dateOnly /> : t('stock.never');
  }
  const columns: Column<StockLine>[] = [
    {
      header: t('stock.material'),
      kind: 'title',
      cell: ({ productId, names }) => (
        <CellLink to={movementsPath(depot.id, productId)}>{nameOf(names)}</CellLink>
      ),
    },
    { header: t('stock.weight'), kind: 'figure', cell: (line) => <Weight grams={line.weightGrams} /> },
    { header: t('stock.value'), kind: 'figure', cell: (line) => <Money kobo={line.valueKobo} /> },
    {
      header: t('stock.average'),
      kind: 'figure',
      cell: ({ averageKoboPerKg }) =>
        averageKoboPerKg === null ? '–' : <Rate koboPerKg={averageKoboPerKg} />,
    },
    { header: t('stock.counted'), cell: counted },
  ];
  // What has run out stays, for its movements, under what is held.
  return (
    <DataTable
      caption={t('stock.caption')}
      columns={columns}
      rows={lines.toSorted((a, b) => Math.sign(b.weightGrams) - Math.sign(a.weightGrams))}
      rowKey={(line) => line.productId}
    />
  );
}

function Stock(stock: DepotStock): ReactNode {
  const { t } = useTranslation('stock');
  const works = useHasRole()(rolesWith.staff);
  const { data: all = [] } = trpc.loads.depots.useQuery();
  const { depot, lines, total } = stock;
  return (
    <>
      {lines.some(({ isOpening }) => isOpening) && (
        <Notice tone="waiting" title={t('stock.openingTitle')}>
          {t('stock.openingAdvice')}
        </Notice>
      )}
      <Total label={t('stock.total')} kobo={total.valueKobo} grams={total.weightGrams} />
      <Row>
        {works && (
          <ButtonLink to={countPath(depot.id)} icon={Scale}>
            {t('stock.count')}
          </ButtonLink>
        )}
        {works && all.some(({ id }) => id !== depot.id) && total.weightGrams > 0 && (
          <ButtonLink to={movePath(depot.id)} variant="secondary" icon={ArrowRightLeft}>
            {t('stock.move')}
          </ButtonLink>
        )}
        <ButtonLink to={movementsPath(depot.id)} variant="secondary" icon={History}>
          {t('stock.movements')}
        </ButtonLink>
      </Row>
      <Lines {...stock} />
    </>
  );
}

export function DepotPage(): ReactNode {
  const { t } = useTranslation('stock');
  const { backTo } = useConsoleWords();
  const depotId = useIdInPath();
  const isOperator = useHasRole()(['operator']);
  const query = trpc.operator.stock.ofDepot.useQuery({ depotId });
  const { data: depots = [] } = trpc.operator.stock.depots.useQuery();
  const isWaiting = useLocation().state?.isWaiting === true;
  const depot = depots.find(({ id }) => id === depotId);
  return (
    <Page
      title={(depot ?? query.data?.depot)?.name ?? t('depots.depot')}
      lead={depot && (depot.address ? placeOfDepot(depot) : t('depots.noAddress'))}
      back={backTo('stock')}
      actions={isOperator && depot && <DepotDecision depot={depot} />}
    >
      {isWaiting && <Notice tone="waiting">{t('sheet.waiting')}</Notice>}
      {depot?.closed && (
        <Notice tone="waiting" title={t('depots.closed')}>
          {t('depots.closedAdvice')}
        </Notice>
      )}
      <QueryState query={query}>{(stock) => <Stock {...stock} />}</QueryState>
      {isOperator && depot && <ClerksCard depot={depot} depots={depots} />}
      {isOperator && depot && (
        <Row>
          <CloseDepot depot={depot} />
        </Row>
      )}
    </Page>
  );
}
