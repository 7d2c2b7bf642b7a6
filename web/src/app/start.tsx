import { getQueryKey } from '@trpc/react-query';
import i18next from 'i18next';
import { StrictMode, startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { startI18n } from '../lib/i18n.ts';
import { showLanguage } from '../lib/language-choice.ts';
import { lastLanguage } from '../lib/language-cookies.ts';
import { loadPersistedQueries } from '../lib/offline/persisted-queries.ts';
import { phoneOwner } from '../lib/offline/phone-store.ts';
import type { Session } from '../lib/session.ts';
import { loadToaster, showProblem } from '../lib/toast.ts';
import { trpc } from '../lib/trpc.ts';
import { apiClient } from './api-client.ts';
import type { Cache } from './api-provider.tsx';
import { App } from './app.tsx';
import type { Preload } from './preload.ts';
import { adoptPreloadedQueries } from './preloaded-queries.ts';
import { createQueryClient } from './query-client.ts';
import { screenComponent } from './screen-component.tsx';
import { takeOver } from './take-over.ts';

/** A screen that is drawn whole is drawn once. Past this wait, it is drawn with what has come. */
const MAX_WAIT_MS = 600;

async function startWords(): Promise<void> {
  await startI18n();
  await showLanguage(lastLanguage()).catch((error) => {
    // With its words out of reach, English is better than nothing.
    console.info('The language is not here', error);
    document.documentElement.lang = 'en';
  });
  i18next.on('failedLoading', () => {
    if (navigator.onLine) showProblem(i18next.t('failure.stale'), i18next.t('failure.staleAdvice'));
  });
}

/** Returns the cache once its first screen can be drawn, or has been waited for long enough. */
async function prepare({ username, screens, answers }: Preload, isOnScreen: boolean): Promise<Cache> {
  const [persisted] = await Promise.all([loadPersistedQueries(), startWords()]);
  const client = createQueryClient(persisted);
  const owner = client.getQueryData<Session>(getQueryKey(trpc.session.current, undefined, 'query'))?.user;
  const answered = adoptPreloadedQueries(client, answers);
  const code = screens.map((screen) => screenComponent(screen).load());
  // What the phone has kept is shown at once, however weak the signal.
  const ready = Promise.allSettled(persisted.length > 0 ? code : [...code, answered]);
  await Promise.race([ready, new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS))]);
  // A form that is already in use must not give way to a spinner.
  if (isOnScreen) await Promise.allSettled(code);
  // The download can take long enough for someone to log out or in, in another tab.
  return phoneOwner() === username ? { client, owner } : { client: createQueryClient() };
}

export async function start(container: HTMLElement, preloaded: Preload): Promise<void> {
  for (const firstUse of ['pointerdown', 'keydown'])
    window.addEventListener(firstUse, loadToaster, { once: true });
  const { prerendered } = container.dataset;
  const cache = await prepare(preloaded, prerendered !== undefined);
  const render = (): void =>
    createRoot(container).render(
      <StrictMode>
        <App apiClient={apiClient} firstCache={cache} />
      </StrictMode>,
    );
  if (prerendered) takeOver(container, render);
  // A transition is drawn in slices, so a slow phone is never frozen by it.
  else startTransition(render);
}
