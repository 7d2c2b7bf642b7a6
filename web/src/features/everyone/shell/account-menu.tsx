import { UserRound } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Avatar } from '../../../components/avatar.tsx';
import { ButtonLink } from '../../../components/button.tsx';
import { listen } from '../../../lib/listen.ts';
import { useUser } from '../../../lib/session.ts';
import styles from './account-menu.module.css';
import { LogoutButton } from './logout-button.tsx';

export function AccountMenu(): ReactNode {
  const { t } = useTranslation('shell');
  const { name, username, email } = useUser();
  const [open, setOpen] = useState(false);
  const menu = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!open) return undefined;
    return listen(document, ['pointerdown', 'focusin', 'keydown'], (event) => {
      if (event instanceof KeyboardEvent) setOpen(event.key !== 'Escape');
      else setOpen(event.target instanceof Node && menu.current?.contains(event.target) === true);
    });
  }, [open]);

  return (
    <div ref={menu} className={styles.menu}>
      <button
        type="button"
        className={styles.opener}
        aria-label={t('account.open', { username })}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Avatar name={name || username} />
        <span className={styles.username}>{username}</span>
      </button>
      {open && (
        <div className={styles.dropdown}>
          <div className={styles.who}>
            <strong>{username}</strong>
            <span className="muted">{email}</span>
          </div>
          <ButtonLink to="/dashboard/profile" variant="quiet" icon={UserRound} onClick={() => setOpen(false)}>
            {t('account.profile')}
          </ButtonLink>
          <LogoutButton />
        </div>
      )}
    </div>
  );
}
