import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './link-list.module.css';

export interface LinkRow {
  to: string;
  title: string;
  detail: ReactNode;
  /** A figure or a badge. */
  end: ReactNode;
}

/** Short rows, each of which is one link. */
export function LinkList({ rows }: { rows: LinkRow[] }): ReactNode {
  return (
    <ul className={styles.list}>
      {rows.map(({ to, title, detail, end }) => (
        <li key={to + title}>
          <Link to={to} className={styles.row}>
            <span className={styles.words}>
              <strong>{title}</strong> <span>{end}</span> <span className={styles.detail}>{detail}</span>
            </span>
            <ChevronRight size={20} aria-hidden />
          </Link>
        </li>
      ))}
    </ul>
  );
}
