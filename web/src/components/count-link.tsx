import { Bell, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { trpc } from '../lib/trpc.ts';
import styles from './count-link.module.css';

const MOST_COUNTED = 99;

const shown = (count: number): string => (count > MOST_COUNTED ? `${MOST_COUNTED}+` : String(count));

interface CountLinkProps {
  to: string;
  icon: LucideIcon;
  label: string;
  count: number;
}

/** An icon in a header, with how many things wait behind it. */
export function CountLink({ to, icon: Icon, label, count }: CountLinkProps): ReactNode {
  return (
    // Someone who steers by voice says what they see.
    <Link to={to} className={styles.link} aria-label={label.replace(String(count), shown(count))}>
      <Icon aria-hidden />
      {count > 0 && <span className={styles.count}>{shown(count)}</span>}
    </Link>
  );
}

/** While its service is down it shows no number. The screen behind it says what is wrong. */
export function BellLink({ to }: { to: string }): ReactNode {
  const { t } = useTranslation('shell');
  const count = trpc.inbox.unreadCount.useQuery().data ?? 0;
  return <CountLink to={to} icon={Bell} label={t('bell', { count })} count={count} />;
}
