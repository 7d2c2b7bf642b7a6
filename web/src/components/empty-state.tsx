import { Inbox, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './empty-state.module.css';

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  /** `h1` where the message is the whole screen. */
  heading?: 'h1' | 'h2';
  /** What to do next. */
  children?: ReactNode;
  action?: ReactNode;
}

export function EmptyState({
  icon: Icon = Inbox,
  title,
  heading: Heading = 'h2',
  children,
  action,
}: EmptyStateProps): ReactNode {
  return (
    <div className={styles.empty}>
      <span className={styles.icon}>
        <Icon size={28} aria-hidden />
      </span>
      <Heading>{title}</Heading>
      {children && <p className={styles.advice}>{children}</p>}
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}
