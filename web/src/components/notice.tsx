import { CircleAlert, CircleCheck, Clock, Info, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { classNames } from '../lib/class-names.ts';
import type { Tone } from './badge.tsx';
import styles from './tone.module.css';

const icons: Record<Tone, LucideIcon> = {
  neutral: Info,
  good: CircleCheck,
  waiting: Clock,
  bad: CircleAlert,
};

interface NoticeProps {
  tone?: Tone;
  icon?: LucideIcon;
  title?: string;
  children?: ReactNode;
}

/** A message that stays on the screen, where a toast would be missed. */
export function Notice({
  tone = 'neutral',
  icon: Icon = icons[tone],
  title,
  children,
}: NoticeProps): ReactNode {
  return (
    <div className={classNames(styles.notice, styles[tone])} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon size={20} aria-hidden />
      <div className={styles.noticeBody}>
        {title && <strong>{title}</strong>}
        {children}
      </div>
    </div>
  );
}
