import { type ReactNode, useId } from 'react';
import { Link } from 'react-router-dom';
import { Money } from '../../../components/figures.tsx';
import { LinkList } from '../../../components/link-list.tsx';
import styles from './link-rows.module.css';

export interface LinkRow {
  to: string;
  title: string;
  note?: string;
  amountKobo?: number;
}

interface LinkRowsProps {
  title: string;
  tone?: 'bad' | 'waiting';
  rows: readonly LinkRow[];
  /** Where the rows that were left out are. */
  more?: { to: string; label: string };
}

/** A headed list in which each whole row is a link. With no rows, it is nothing. */
export function LinkRows({ title, tone, rows, more }: LinkRowsProps): ReactNode {
  const titleId = useId();
  if (rows.length === 0) return null;
  return (
    <section className={styles.rows} data-tone={tone} aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      <LinkList
        rows={rows.map(({ note, amountKobo, ...link }) => ({
          ...link,
          detail: note,
          end: amountKobo !== undefined && <Money kobo={amountKobo} size="lg" />,
        }))}
      />
      {more && (
        <Link to={more.to} className={styles.more}>
          {more.label}
        </Link>
      )}
    </section>
  );
}
