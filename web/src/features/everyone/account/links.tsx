import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, type LinkProps } from 'react-router-dom';
import { useSession } from '../../../lib/session.ts';
import styles from './account.module.css';
import { useOnwardState } from './use-onward-state.ts';

/** The way out for someone who is on the wrong form. */
export function OtherWay({
  question,
  label,
  ...link
}: LinkProps & { question?: string; label: string }): ReactNode {
  return (
    <p className={styles.aside}>
      {question}
      <Link state={useOnwardState()} {...link} className={styles.link}>
        {label}
      </Link>
    </p>
  );
}

/** The demo sends no real mail or SMS, so it shows where they went. */
export function SandboxLink(): ReactNode {
  const { t } = useTranslation('account');
  const url = useSession().demo?.sandboxUrl;
  if (!url) return null;
  return (
    <a href={url} target="_blank" rel="noreferrer" className={styles.link}>
      {t('demo.sandbox')}
      <ExternalLink size={16} aria-hidden />
    </a>
  );
}
