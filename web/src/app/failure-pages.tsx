import { Compass, type LucideIcon, RotateCw, TriangleAlert } from 'lucide-react';
import { Component, type ReactNode, Suspense, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { Button, ButtonLink } from '../components/button.tsx';
import { EmptyState } from '../components/empty-state.tsx';
import { ScreenSpinner } from '../components/spinner.tsx';

/** How Chrome, Firefox, Safari and Vite report a file of the app that is gone or out of reach. */
const FAILED_DOWNLOAD = /dynamically imported module|module script|unable to preload/i;

interface DeadEndProps {
  icon: LucideIcon;
  title: string;
  advice: string;
  action?: ReactNode;
}

/** A whole screen that says why there is nothing here, and offers a way on. */
export function DeadEnd({ icon, title, advice, action }: DeadEndProps): ReactNode {
  const { t } = useTranslation('common');
  const actions = (
    <>
      {action}
      <ButtonLink to="/dashboard" variant={action ? 'secondary' : 'primary'}>
        {t('goHome')}
      </ButtonLink>
    </>
  );
  return (
    <EmptyState icon={icon} title={title} heading="h1" action={actions}>
      <title>{t('tabTitle', { title })}</title>
      {advice}
    </EmptyState>
  );
}

export function NotFound(): ReactNode {
  const { t } = useTranslation('common');
  return <DeadEnd icon={Compass} title={t('failure.notFound')} advice={t('failure.notFoundAdvice')} />;
}

/** A browser does not ask again for a module that it failed to fetch, so only a reload gets the screen. */
let missedWithNoSignal = false;

function useReloadOnSignal(isMissing: boolean): void {
  useEffect(() => {
    if (!isMissing) return undefined;
    const reload = (): void => window.location.reload();
    if (!navigator.onLine) missedWithNoSignal = true;
    else if (missedWithNoSignal) reload();
    window.addEventListener('online', reload);
    return () => window.removeEventListener('online', reload);
  }, [isMissing]);
}

function Crashed({ error }: { error: unknown }): ReactNode {
  const { t } = useTranslation('common');
  const missing = navigator.onLine ? 'stale' : 'needsSignal';
  const kind = FAILED_DOWNLOAD.test(String(error)) ? missing : 'crashed';
  useReloadOnSignal(kind !== 'crashed');
  const reload = (
    <Button icon={RotateCw} onClick={() => window.location.reload()}>
      {t('reload')}
    </Button>
  );
  return (
    <DeadEnd
      icon={TriangleAlert}
      title={t(`failure.${kind}`)}
      advice={t(`failure.${kind}Advice`)}
      action={reload}
    />
  );
}

type BoundaryProps = { path: string; children: ReactNode };
type BoundaryState = { path?: string; crash?: { error: unknown } };

/** Forgets a crash on leaving its path. React logs the error itself. */
class CrashBoundary extends Component<BoundaryProps, BoundaryState> {
  override state: BoundaryState = {};

  static getDerivedStateFromError(error: unknown): BoundaryState {
    return { crash: { error } };
  }

  static getDerivedStateFromProps({ path }: BoundaryProps, state: BoundaryState): BoundaryState | null {
    return path === state.path ? null : { path, crash: undefined };
  }

  override render(): ReactNode {
    return this.state.crash ? <Crashed error={this.state.crash.error} /> : this.props.children;
  }
}

/** Stands in for what is inside while it loads, or once it has crashed. */
export function ScreenBoundary({ children }: { children: ReactNode }): ReactNode {
  const { pathname } = useLocation();
  return (
    <CrashBoundary path={pathname}>
      <Suspense fallback={<ScreenSpinner />}>{children}</Suspense>
    </CrashBoundary>
  );
}
