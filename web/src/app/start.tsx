import { getQueryKey } from '@trpc/react-query';
import i18next from 'i18next';
import { StrictMode, startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { startI18n } from '../lib/i18n.ts';
import { showLanguage } from '../lib/language-choice.ts';
import { lastLanguage } from '../lib/language-cookies.ts';
import { loadKeptReads } from '../lib/offline/kept-reads.ts';
import { phoneOwner } from '../lib/offline/phone-store.ts';
import type { Session } from '../lib/session.ts';
import { loadToaster, showProblem } from '../lib/toast.ts';
import { trpc } from '../lib/trpc.ts';
import type { Cache } from './api-provider.tsx';
import { App } from './app.tsx';
import { takeFirstAnswers } from './first-answers.ts';
import type { HeadStart } from './head-start.ts';
import { createQueryClient } from './query-client.ts';
import { screenComponent } from './screen-component.tsx';

/** A screen that is drawn whole is drawn once. Past this wait, it is drawn with what has come. */
const PATIENCE_MS = 600;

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
async function prepare({ username, screens, answers }: HeadStart): Promise<Cache> {
  const [kept] = await Promise.all([loadKeptReads(), startWords()]);
  const client = createQueryClient(kept);
  const owner = client.getQueryData<Session>(getQueryKey(trpc.session.current, undefined, 'query'))?.user;
  const answered = takeFirstAnswers(client, answers);
  const code = screens.map((screen) => screenComponent(screen).load());
  // What the phone has kept is shown at once, however weak the signal.
  const ready = Promise.allSettled(kept.length > 0 ? code : [...code, answered]);
  await Promise.race([ready, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  // The download can take long enough for someone to log out or in, in another tab.
  return phoneOwner() === username ? { client, owner } : { client: createQueryClient() };
}

export async function start(container: HTMLElement, ahead: HeadStart): Promise<void> {
  for (const firstUse of ['pointerdown', 'keydown'])
    window.addEventListener(firstUse, loadToaster, { once: true });
  const cache = await prepare(ahead);
  // A transition is drawn in slices, so a slow phone is never frozen by it.
  startTransition(() =>
    createRoot(container).render(
      <StrictMode>
        <App firstCache={cache} />
      </StrictMode>,
    ),
  );
}
