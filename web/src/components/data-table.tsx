import type { ReactNode } from 'react';
import styles from './data-table.module.css';

export interface Column<Row> {
  header: string;
  cell: (row: Row, index: number) => ReactNode;
  /**
   * On a phone the `title` heads the row's card, an `action` fills its foot and a `corner` is an icon
   * button at its top right. A `figure` is right-aligned.
   */
  kind?: 'title' | 'figure' | 'action' | 'corner';
}

interface DataTableProps<Row> {
  /** What the table lists, for screen readers. */
  caption: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => string;
}

/** A table where there is room for one, and a card for each row where there is not. */
export function DataTable<Row>({ caption, columns, rows, rowKey }: DataTableProps<Row>): ReactNode {
  return (
    <div className={styles.frame}>
      <table className={styles.table}>
        <caption className="visually-hidden">{caption}</caption>
        <thead>
          <tr>
            {columns.map(({ header, kind }) => (
              <th key={header} scope="col" data-kind={kind}>
                <span className={kind === 'action' || kind === 'corner' ? 'visually-hidden' : undefined}>
                  {header}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={rowKey(row)}>
              {columns.map(({ header, kind, cell }) => (
                <td key={header} data-label={header} data-kind={kind}>
                  <div>{cell(row, index)}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
