import { STAFF_NAMESPACE } from '@tunlo/words/word-phrase';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { ConfirmProvider } from '../../../components/confirm.tsx';
import { OfflineSupport } from '../../../features/everyone/offline/offline-support.tsx';
import { AccountMenu } from '../../../features/everyone/shell/account-menu.tsx';
import { Frame } from '../../../features/staff/frame/frame.tsx';
import { ClosedSections } from '../../../features/staff/parts/closed-sections.ts';
import { DialogHost } from '../../../features/staff/parts/dialog-host.tsx';
import { useHasRole } from '../../../features/staff/parts/use-role.ts';
import { lazyScreen } from '../../area-routes.ts';
import { ScreenBoundary } from '../../failure-pages.tsx';
import { screenComponent } from '../../screen-component.tsx';
import { onlyFor, pages } from './pages.tsx';
import { sections } from './sections.ts';

const OpenSection = pages(
  Object.fromEntries(
    sections.map(([, name, , roles, load]) => [
      name === 'todo' ? '' : `${name}/*`,
      onlyFor(roles, screenComponent(lazyScreen(load)).Component),
    ]),
  ),
);

export default function Console(): ReactNode {
  // Any page may have one of staff's own phrases to word.
  useTranslation(STAFF_NAMESPACE);
  const { pathname } = useLocation();
  const hasRole = useHasRole();
  const links = sections.flatMap(([group, name, icon, roles]) =>
    group && hasRole(roles) ? { group, name, icon } : [],
  );
  const closed = sections.flatMap(([, name, , roles]) => (hasRole(roles) ? [] : name));
  return (
    <Frame links={links} account={<AccountMenu />}>
      <OfflineSupport />
      <ClosedSections value={closed}>
        <ConfirmProvider>
          <DialogHost>
            <ScreenBoundary key={pathname}>
              <OpenSection />
            </ScreenBoundary>
          </DialogHost>
        </ConfirmProvider>
      </ClosedSections>
    </Frame>
  );
}
