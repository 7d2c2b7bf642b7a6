import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Unbroken } from '../../../components/unbroken.tsx';
import { useSession } from '../../../lib/session.ts';
import styles from './demo-accounts.module.css';

export type Credentials = { username: string; password: string };

export function DemoAccounts({ onPick }: { onPick: (credentials: Credentials) => void }): ReactNode {
  const { t } = useTranslation('account');
  const { demo } = useSession();
  if (!demo) return null;
  const { accounts, password } = demo;
  return (
    <section className={styles.demo}>
      <h2>{t('demo.title')}</h2>
      <p className="muted">
        <Unbroken word={password}>{t('demo.lead', { password })}</Unbroken>
      </p>
      <div className={styles.accounts}>
        {accounts.map((username) => (
          <button
            key={username}
            type="button"
            className={styles.account}
            onClick={() => onPick({ username, password })}
          >
            <strong>{username}</strong>
            <span>{t(`demo.${username}`)}</span>
          </button>
        ))}
      </div>
    </section>
  );
}
