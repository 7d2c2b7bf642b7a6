import { formatInvoiceNumber } from '@tunlo/contracts/settlement/invoice-number';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DatedList } from '../../../components/dated-list/dated-list.tsx';
import type { DatedColumn } from '../../../components/dated-list/dated-table.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Money, Weight } from '../../../components/figures.tsx';
import { Page } from '../../../components/page.tsx';
import { notePath } from '../../../lib/paths.ts';
import { type Outputs, trpc } from '../../../lib/trpc.ts';
import { useDateFilter } from '../../../lib/use-date-filter.ts';
import { useName } from '../../../lib/use-words.ts';
import { useFilter, useIdInPath } from '../parts/address.ts';
import { useHasRole } from '../parts/use-role.ts';
import { consolePath } from '../paths.ts';
import { depotPath } from './paths.ts';

type Movement = Outputs['operator']['stock']['movements']['items'][number];

export function MovementsPage(): ReactNode {
  const { t } = useTranslation('stock');
  const nameOf = useName();
  const depotId = useIdInPath();
  const isOperator = useHasRole()(['operator']);
  const productId = useFilter('material')[0] || undefined;
  const filter = useDateFilter();
  const query = trpc.operator.stock.movements.useInfiniteQuery(
    { depotId, productId, ...filter.days },
    filter.paging,
  );
  const { data: stock } = trpc.operator.stock.ofDepot.useQuery({ depotId });
  const material = stock?.lines.find((line) => line.productId === productId);

  function what({ kind, invoiceNumber = 0, otherDepotName: depot, isReturn }: Movement): string {
    return t(`movements.${isReturn ? 'returned' : kind}`, {
      replace: { depot, invoiceNumber: formatInvoiceNumber(invoiceNumber) },
    });
  }

  function linkOf({ kind, sourceId }: Movement): string | undefined {
    if (kind === 'dispatch') return consolePath('dispatches', sourceId);
    return isOperator && (kind === 'receipt' || kind === 'correction') ? notePath(sourceId) : undefined;
  }

  const columns: DatedColumn<Movement>[] = [
    { header: t('movements.what'), kind: 'title', cell: what },
    ...(productId ? [] : [{ header: t('stock.material'), cell: ({ names }: Movement) => nameOf(names) }]),
    { header: t('movements.by'), cell: ({ by }) => by },
    { header: t('movements.note'), kind: 'note', cell: ({ note }) => note },
    { header: t('stock.value'), kind: 'figure', cell: ({ valueKobo }) => <Money kobo={valueKobo} /> },
    { header: t('stock.weight'), kind: 'sum', cell: ({ weightGrams }) => <Weight grams={weightGrams} /> },
  ];
  const title = material ? t('movements.titleOf', { name: nameOf(material.names) }) : t('movements.title');
  return (
    <Page title={title} back={{ to: depotPath(depotId), label: stock?.depot.name ?? t('depots.depot') }}>
      <DatedList
        filter={filter}
        query={query}
        caption={title}
        columns={columns}
        dateOf={({ at }) => at}
        linkOf={linkOf}
        empty={<EmptyState title={t('movements.empty')}>{t('stock.emptyAdvice')}</EmptyState>}
      />
    </Page>
  );
}
