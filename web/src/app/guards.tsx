import { roleOf } from '@tunlo/contracts/caller';
import { Lock, Store } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { ButtonLink } from '../components/button.tsx';
import { ErrorState } from '../components/query-state.tsx';
import { ScreenSpinner } from '../components/spinner.tsx';
import { hasLogoutNote } from '../lib/logout-note.ts';
import { UserContext, useSession, useSessionQuery, useUser } from '../lib/session.ts';
import { START_PATH } from '../lib/start-path.ts';
import { EnglishOnly } from './english-only.tsx';
import { DeadEnd } from './failure-pages.tsx';

// These choose what to show. What a user may read or change is decided by the services.

export function SignedInOnly(): ReactNode {
  const { t } = useTranslation('common');
  const { data: session, error, refetch, isFetching } = useSessionQuery();
  const { pathname, search } = useLocation();
  const state = { from: pathname + search };
  if (session?.user?.enrolling) return <Navigate to="/second-factor" replace state={state} />;
  if (session?.user) {
    return (
      <UserContext value={session.user}>
        <Outlet />
      </UserContext>
    );
  }
  if (session || hasLogoutNote()) return <Navigate to="/login" replace state={state} />;
  if (!error) return <ScreenSpinner />;
  return (
    <main>
      <ErrorState
        title={t('failure.user')}
        heading="h1"
        error={error}
        busy={isFetching}
        onRetry={() => refetch()}
      />
    </main>
  );
}

export function GuestsOnly(): ReactNode {
  return useSession().user ? <Navigate to={START_PATH} replace /> : <Outlet />;
}

/** Each role opens on its own work. */
export function Landing(): ReactNode {
  const user = useUser();
  if (roleOf(user)) return <Navigate to="/dashboard/operator" replace />;
  return <Navigate to={user.isAgent ? '/dashboard/today' : '/dashboard'} replace />;
}

export function AgentsOnly(): ReactNode {
  const { t } = useTranslation('common');
  if (useUser().isAgent) return <Outlet />;
  const join = <ButtonLink to="/dashboard/agentRegistration">{t('failure.becomeAgent')}</ButtonLink>;
  return (
    <DeadEnd
      icon={Store}
      title={t('failure.agentsOnly')}
      advice={t('failure.agentsOnlyAdvice')}
      action={join}
    />
  );
}

export function StaffOnly(): ReactNode {
  const { t } = useTranslation('common');
  if (roleOf(useUser()))
    return (
      <EnglishOnly>
        <Outlet />
      </EnglishOnly>
    );
  return <DeadEnd icon={Lock} title={t('failure.staffOnly')} advice={t('error.forbidden')} />;
}
