import type { Instant } from '@tunlo/units/time';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './dated-table.module.css';
import { DayName, groupByDay } from './days.tsx';

export interface DatedColumn<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /**
   * On a phone the `title` and the `sum` make the first line, after a `tick` box if there is one. The second has
   * the plain columns and each `figure`, then each `status`. A `note` has a line of its own, when it says anything.
   */
  kind?: 'tick' | 'title' | 'sum' | 'figure' | 'status' | 'note';
}

export interface DatedTableProps<Row> {
  /** What the table lists, for screen readers. */
  caption: string;
  columns: DatedColumn<Row>[];
  dateOf: (row: Row) => Instant;
  /** Where a tap on the row leads. The title is the link's text. */
  linkOf: (row: Row) => string | undefined;
}

interface Rows<Row> {
  rows: readonly Row[];
  sumOf: (day: string) => ReactNode;
}

function Cells<Row>({ row, columns, to }: { row: Row; columns: DatedColumn<Row>[]; to?: string }): ReactNode {
  return columns.map(({ header, kind, cell }) => (
    <td key={header} data-label={header} data-kind={kind ?? 'plain'}>
      {kind === 'title' && to ? (
        <Link to={to} className={styles.open}>
          {cell(row)}
        </Link>
      ) : (
        cell(row)
      )}
    </td>
  ));
}

export function DatedTable<Row extends { id: string }>({
  caption,
  columns,
  dateOf,
  linkOf,
  rows,
  sumOf,
}: DatedTableProps<Row> & Rows<Row>): ReactNode {
  return (
    <div className={styles.frame}>
      <table className={styles.table} data-ticks={columns.some(({ kind }) => kind === 'tick')}>
        <caption className="visually-hidden">{caption}</caption>
        <thead>
          <tr>
            {columns.map(({ header, kind }) => (
              <th key={header} scope="col" data-kind={kind}>
                <span className={kind === 'tick' || kind === 'note' ? 'visually-hidden' : undefined}>
                  {header}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        {groupByDay(rows, dateOf).map(([day, ofDay]) => (
          <tbody key={day}>
            <tr className={styles.day}>
              <th scope="rowgroup" colSpan={columns.length}>
                <div>
                  <DayName day={day} /> <span>{sumOf(day)}</span>
                </div>
              </th>
            </tr>
            {ofDay.map((row) => (
              <tr key={row.id} className={styles.row}>
                <Cells row={row} columns={columns} to={linkOf(row)} />
              </tr>
            ))}
          </tbody>
        ))}
      </table>
    </div>
  );
}
