import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './logo.module.css';

export function Logo({ to }: { to: string }): ReactNode {
  return (
    <Link to={to} className={styles.logo} translate="no">
      <img src="/favicon.svg" alt="" width={32} height={32} />
      Tunlo
    </Link>
  );
}
