import type { MouseEvent, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { OtherWay } from './links.tsx';
import type { JoinHistory } from './use-join-history.ts';

/** From joining to the login form, which still leads to the screen that asked for a sign-in. */
export function PasswordWay({ history: { from, leave } }: { history: JoinHistory }): ReactNode {
  const { t } = useTranslation('account');
  const navigate = useNavigate();

  function follow(event: MouseEvent): void {
    event.preventDefault();
    leave(() => navigate('/login', { replace: true, state: { from } }));
  }

  return <OtherWay to="/login" onClick={follow} label={t('join.usePassword')} />;
}
