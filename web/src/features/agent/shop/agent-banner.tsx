import { roleOf } from '@tunlo/contracts/caller';
import { Warehouse } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button.tsx';
import { useUser } from '../../../lib/session.ts';
import styles from './agent-banner.module.css';
import { usePitch } from './use-pitch.ts';

export function AgentBanner(): ReactNode {
  const { t } = useTranslation('agents');
  const user = useUser();
  const pitch = usePitch();
  if (user.isAgent || roleOf(user)) return null;
  return (
    <section className={styles.banner}>
      <Warehouse size={36} className={styles.icon} aria-hidden />
      <div className={styles.words}>
        <h2>{t('banner.title')}</h2>
        <p>{pitch}</p>
      </div>
      <ButtonLink to="/dashboard/agentRegistration" variant="secondary" className={styles.action}>
        {t('banner.action')}
      </ButtonLink>
    </section>
  );
}
