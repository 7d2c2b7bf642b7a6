import type { LineView } from '@tunlo/contracts/cart/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useName } from '../lib/use-words.ts';
import { Badge } from './badge.tsx';
import { type Column, DataTable } from './data-table.tsx';
import { Money, Rate, Weight } from './figures.tsx';
import { ProductPicture } from './product-picture.tsx';
import styles from './sale-lines.module.css';
import { useReason } from './use-reason.ts';

export function LineProduct({ line }: { line: LineView }): ReactNode {
  const { t } = useTranslation('common');
  const nameOf = useName();
  const sayReason = useReason();
  const reason = line.rejection?.reason ?? line.note;
  return (
    <ProductPicture image={line.image}>
      {nameOf(line.names)}
      <span className="muted">
        <Rate koboPerKg={line.koboPerKg} />
      </span>
      {line.regradedIn?.map(({ productId, names, weightGrams }) => (
        <span key={`${productId}:${weightGrams}`} className="muted">
          {t('lines.includes', { weightGrams, name: nameOf(names) })}
        </span>
      ))}
      {reason && <span className="muted">{sayReason(reason)}</span>}
    </ProductPicture>
  );
}

/** What the agent made of a line, and how far that is from what the seller declared. */
export function WeighedAmount({ line }: { line: LineView }): ReactNode {
  const { t } = useTranslation('common');
  const nameOf = useName();
  const { rejection, weighedGrams, declaredGrams } = line;
  if (rejection?.regradedTo)
    return <Badge tone="waiting">{t('lines.regraded', { name: nameOf(rejection.regradedTo.names) })}</Badge>;
  if (rejection) return <Badge tone="bad">{t('lines.rejected')}</Badge>;
  if (weighedGrams === null) return <span className="muted">{t('lines.notWeighed')}</span>;
  const gap = weighedGrams - (declaredGrams ?? weighedGrams);
  return (
    <span className={styles.weighed}>
      {gap !== 0 && (
        <Badge tone={gap > 0 ? 'good' : 'waiting'}>
          {t(gap > 0 ? 'lines.more' : 'lines.less', { grams: Math.abs(gap) })}
        </Badge>
      )}{' '}
      <Weight grams={weighedGrams} />
    </span>
  );
}

interface SaleLinesProps {
  lines: LineView[];
  /** Replaces the weighed amount, for the agent who can change it. */
  weighed?: (line: LineView) => ReactNode;
  actions?: (line: LineView) => ReactNode;
}

/** Declared beside weighed: the same table for the seller and for the agent. */
export function SaleLines({ lines, weighed, actions }: SaleLinesProps): ReactNode {
  const { t } = useTranslation('common');
  const columns: Column<LineView>[] = [
    { header: t('lines.product'), kind: 'title', cell: (line) => <LineProduct line={line} /> },
    {
      header: t('lines.declared'),
      kind: 'figure',
      cell: ({ declaredGrams }) =>
        declaredGrams === null ? (
          <span className="muted">{t('lines.notDeclared')}</span>
        ) : (
          <span className={styles.declared}>
            <Weight grams={declaredGrams} />
          </span>
        ),
    },
    {
      header: t('lines.weighed'),
      kind: 'figure',
      cell: weighed ?? ((line) => <WeighedAmount line={line} />),
    },
    { header: t('lines.amount'), kind: 'figure', cell: (line) => <Money kobo={line.amountKobo} /> },
  ];
  if (actions) columns.push({ header: t('lines.actions'), kind: 'action', cell: actions });
  return (
    <DataTable
      caption={t('lines.caption')}
      columns={columns}
      rows={lines}
      rowKey={(line) => line.productId}
    />
  );
}
