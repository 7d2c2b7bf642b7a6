import type { Stock, StockLine, WeighedLoad, WeightCheck } from '@tunlo/contracts/agent/views';
import { sumOf } from '@tunlo/units/money';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../components/badge.tsx';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { Money, Weight, When } from '../../../components/figures.tsx';
import { Notice } from '../../../components/notice.tsx';
import { useName } from '../../../lib/use-words.ts';
import { CellLink, Noted } from '../parts/cells.tsx';
import { formatGap } from '../parts/format-gap.ts';
import { loadPath } from '../paths.ts';

export function StockTable({ materials }: Stock): ReactNode {
  const { t } = useTranslation('operator');
  const nameOf = useName();
  if (materials.length === 0) return <Notice>{t('agents.noStock')}</Notice>;
  const columns: Column<StockLine>[] = [
    { header: t('columns.material'), kind: 'title', cell: ({ names }) => nameOf(names) },
    { header: t('agents.inStore'), kind: 'figure', cell: (line) => <Weight grams={line.inStoreGrams} /> },
    { header: t('agents.delivered'), kind: 'figure', cell: (line) => <Weight grams={line.deliveredGrams} /> },
    { header: t('columns.worth'), kind: 'figure', cell: (line) => <Money kobo={line.worthKobo} /> },
  ];
  return (
    <DataTable
      caption={t('agents.stock')}
      columns={columns}
      rows={materials}
      rowKey={(line) => line.productId}
    />
  );
}

/** What is missing comes first, and by value: more of one material makes up for none of another. */
function LoadGap({ boughtGrams, receivedGrams, value }: WeighedLoad): ReactNode {
  const { t } = useTranslation('operator');
  if (!value?.shortfallKobo) return t('agents.byWeight', { gap: formatGap(boughtGrams, receivedGrams) });
  const { boughtKobo, shortfallKobo } = value;
  return (
    <Noted notes={[t('agents.byValue', { gap: formatGap(boughtKobo, boughtKobo - shortfallKobo) })]}>
      <Badge tone="bad">{t('agents.shortBy', { shortfallKobo })}</Badge>
    </Noted>
  );
}

export function WeightComparison({
  boughtGrams,
  receivedGrams,
  recentLoads,
  steadyGap,
}: WeightCheck): ReactNode {
  const { t } = useTranslation('operator');
  if (recentLoads.length === 0) return <Notice>{t('agents.noLoads')}</Notice>;
  const shortfallKobo = sumOf(recentLoads, ({ value }) => value?.shortfallKobo ?? 0);
  const columns: Column<WeighedLoad>[] = [
    {
      header: t('agents.load'),
      kind: 'title',
      cell: ({ id, receivedAt }) => (
        <CellLink to={loadPath(id)}>
          <When at={receivedAt} />
        </CellLink>
      ),
    },
    { header: t('agents.bought'), kind: 'figure', cell: (load) => <Weight grams={load.boughtGrams} /> },
    { header: t('load.received'), kind: 'figure', cell: (load) => <Weight grams={load.receivedGrams} /> },
    {
      header: t('load.difference'),
      kind: 'figure',
      cell: (load) => <LoadGap {...load} />,
    },
  ];
  return (
    <>
      {steadyGap && (
        <Notice tone="bad" title={t(`agents.gap.${steadyGap}`)}>
          {t(`agents.gapAdvice.${steadyGap}`)}
        </Notice>
      )}
      <p>
        {shortfallKobo > 0 && <strong>{t('agents.latestShort', { shortfallKobo })} </strong>}
        {t('agents.overAllLoads', { boughtGrams, receivedGrams })}
      </p>
      <DataTable
        caption={t('agents.comparison')}
        columns={columns}
        rows={recentLoads}
        rowKey={({ id }) => id}
      />
    </>
  );
}
