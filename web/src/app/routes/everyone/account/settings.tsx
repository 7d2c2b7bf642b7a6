import type { ReactNode } from 'react';
import { SettingsScreen } from '../../../../features/everyone/account/settings-screen.tsx';
import { PreferencesPanel } from '../../../../features/everyone/inbox/preferences-panel.tsx';
import { lazyScreen } from '../../../area-routes.ts';
import { screenComponent } from '../../../screen-component.tsx';

/** It brings the list of LGAs, which the other tabs can do without. */
const { Component: AgentEditPanel } = screenComponent(
  lazyScreen(
    async () => ({
      default: (await import('../../../../features/agent/shop/agent-edit-panel.tsx')).AgentEditPanel,
    }),
    'agents',
  ),
);

export default function SettingsRoute(): ReactNode {
  return <SettingsScreen agent={<AgentEditPanel />} preferences={<PreferencesPanel />} />;
}
