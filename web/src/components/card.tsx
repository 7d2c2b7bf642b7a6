import type { ReactNode } from 'react';
import { classNames } from '../lib/class-names.ts';
import styles from './card.module.css';

interface CardProps {
  title?: string;
  actions?: ReactNode;
  className?: string;
  children: ReactNode;
}

export function Card({ title, actions, className, children }: CardProps): ReactNode {
  return (
    <section className={classNames(styles.card, className)}>
      {title && (
        <div className={styles.top}>
          <h2>{title}</h2>
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}

/** Labelled values, one to a line. A fact with no value is left out. */
export function Facts({ facts }: { facts: { label: string; value: ReactNode }[] }): ReactNode {
  const known = facts.filter(({ value }) => value || value === 0);
  return (
    <dl className={styles.facts}>
      {known.map(({ label, value }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
