import './styles/tokens.css';
import './styles/base.css';
import i18next from 'i18next';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/app.tsx';
import { preloadScreens } from './app/app-routes.tsx';
import { startI18n } from './lib/i18n.ts';
import { lastLanguage, showLanguage } from './lib/language-choice.ts';
import { loadKeptReads } from './lib/offline/kept-reads.ts';

import { noteStorageFailure, phoneOwner, wipePhone } from './lib/offline/phone-store.ts';
import { hasLogoutNote } from './lib/session.ts';
import { loadToaster, showProblem } from './lib/toast.ts';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root to draw in');

for (const firstUse of ['pointerdown', 'keydown'])
  window.addEventListener(firstUse, loadToaster, { once: true });

async function start(container: HTMLElement): Promise<void> {
  // The page may have been closed in the middle of a logout.
  if (hasLogoutNote()) wipePhone().catch(noteStorageFailure);
  const kept = loadKeptReads();
  await startI18n();
  // With its words out of reach, English is better than nothing.
  await showLanguage(lastLanguage()).catch((error) => console.info('The language is not here', error));
  i18next.on('failedLoading', () => {
    if (navigator.onLine) showProblem(i18next.t('failure.stale'), i18next.t('failure.staleAdvice'));
  });
  // A visitor who is about to be sent to the login page should not pay for the dashboard.
  if (phoneOwner() || !location.pathname.startsWith('/dashboard')) preloadScreens(location.pathname);
  createRoot(container).render(
    <StrictMode>
      <App kept={await kept} />
    </StrictMode>,
  );
}

void start(root);
