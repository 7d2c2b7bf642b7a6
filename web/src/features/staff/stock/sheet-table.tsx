import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { Weight } from '../../../components/figures.tsx';
import { KgField } from '../../../components/kg-field.tsx';
import { useName, usePhrase } from '../../../lib/use-words.ts';
import styles from '../parts/parts.module.css';
import type { Sheet, SheetRow } from './sheet.ts';

interface SheetTableProps {
  /** Of the column of boxes. */
  header: string;
  rows: readonly SheetRow[];
  typed: Record<string, string>;
  problems: Sheet['problems'];
  onType: (typed: Record<string, string>) => void;
}

/** A box for the weight of each material, beside what the books have. */
export function SheetTable({ header, rows, typed, problems, onType }: SheetTableProps): ReactNode {
  const { t } = useTranslation('stock');
  const nameOf = useName();
  const say = usePhrase();
  function field({ productId, names }: SheetRow): ReactNode {
    const problem = problems[productId];
    return (
      <div className={styles.weight}>
        <KgField
          label={t('sheet.kgOf', { name: nameOf(names) })}
          hideLabel
          value={typed[productId] ?? ''}
          error={problem && say(problem)}
          onChange={({ target }) => onType({ ...typed, [productId]: target.value })}
        />
      </div>
    );
  }
  const columns: Column<SheetRow>[] = [
    { header: t('stock.material'), kind: 'title', cell: ({ names }) => nameOf(names) },
    { header: t('sheet.inBooks'), kind: 'figure', cell: ({ weightGrams }) => <Weight grams={weightGrams} /> },
    { header, cell: field },
  ];
  return (
    rows.length > 0 && (
      <DataTable caption={t('stock.caption')} columns={columns} rows={rows} rowKey={(row) => row.productId} />
    )
  );
}
