import { CircleAlert, CloudOff, RotateCw } from 'lucide-react';
import { type ReactNode, useDeferredValue } from 'react';
import { useTranslation } from 'react-i18next';
import { describeError, isOutage } from '../lib/errors.ts';
import { Button } from './button.tsx';
import { EmptyState } from './empty-state.tsx';
import { SkeletonRows } from './skeleton.tsx';

interface ErrorStateProps {
  error: unknown;
  title?: string;
  onRetry: () => void;
  busy?: boolean;
  heading?: 'h1' | 'h2';
}

export function ErrorState({ error, title, onRetry, busy, heading }: ErrorStateProps): ReactNode {
  const { t } = useTranslation('common');
  const outage = isOutage(error);
  const retry = (
    <Button variant="secondary" icon={RotateCw} busy={busy} onClick={onRetry}>
      {t('tryAgain')}
    </Button>
  );
  return (
    <div role="alert">
      <EmptyState
        icon={outage ? CloudOff : CircleAlert}
        title={title ?? t(outage ? 'failure.outage' : 'failure.load')}
        heading={heading}
        action={retry}
      >
        {describeError(error, t).join(' ')}
      </EmptyState>
    </div>
  );
}

interface QueryStateProps<Data> {
  query: { data: Data | undefined; error: unknown; isFetching: boolean; refetch: () => unknown };
  loading?: ReactNode;
  /** What could not be done, where the screen has its own words for it. */
  failure?: string;
  children: (data: Data) => ReactNode;
}

/** Skeletons, then the data or the error. Data already shown stays when a later refresh fails. */
export function QueryState<Data>({
  query,
  loading = <SkeletonRows />,
  failure,
  children,
}: QueryStateProps<Data>): ReactNode {
  // Deferred, so that what takes the skeleton's place is drawn in slices.
  const hasArrived = useDeferredValue(query.data !== undefined);
  if (query.data !== undefined) return hasArrived ? children(query.data) : loading;
  if (query.error)
    return (
      <ErrorState
        title={failure}
        error={query.error}
        busy={query.isFetching}
        onRetry={() => query.refetch()}
      />
    );
  return loading;
}
