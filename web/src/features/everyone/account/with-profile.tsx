import type { Profile } from '@tunlo/contracts/auth/views';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { QueryState } from '../../../components/query-state.tsx';
import { trpc } from '../../../lib/trpc.ts';

export function WithProfile({ children }: { children: (profile: Profile) => ReactNode }): ReactNode {
  const { t } = useTranslation('common');
  return (
    <QueryState query={trpc.account.profile.useQuery()} failure={t('failure.user')}>
      {children}
    </QueryState>
  );
}
