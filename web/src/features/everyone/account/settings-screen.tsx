import { type ReactNode, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import { Stack } from '../../../components/layout.tsx';
import { Page } from '../../../components/page.tsx';
import { SkeletonRows } from '../../../components/skeleton.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { ChangePasswordPanel } from './change-password-panel.tsx';
import { EditProfilePanel } from './edit-profile-panel.tsx';
import { SecurityCards } from './security-cards.tsx';
import { YourDataCard } from './your-data-card.tsx';

const tabIds = ['profile', 'agent', 'preferences', 'password'] as const;

/** The two panels that belong to other features are handed in by the route. */
export function SettingsScreen(panels: { agent: ReactNode; preferences: ReactNode }): ReactNode {
  const { t } = useTranslation('account');
  const [query, setQuery] = useSearchParams();
  const chosen = tabIds.find((id) => id === query.get('tab')) ?? 'profile';
  const content = {
    profile: <EditProfilePanel />,
    agent: panels.agent,
    preferences: (
      <Stack>
        {panels.preferences}
        <YourDataCard />
      </Stack>
    ),
    password: (
      <Stack>
        <ChangePasswordPanel />
        <SecurityCards />
      </Stack>
    ),
  };
  return (
    <Page title={t('settings.title')} narrow>
      <Tabs
        label={t('settings.sections')}
        tabs={tabIds.map((id) => ({ id, label: t(`settings.${id}`) }))}
        value={chosen}
        onChange={(tab) => setQuery({ tab }, { replace: true })}
      >
        <Suspense key={chosen} fallback={<SkeletonRows />}>
          {content[chosen]}
        </Suspense>
      </Tabs>
    </Page>
  );
}
