import type { Product } from '@tunlo/contracts/catalogue/product';
import { PRODUCTS_IN_VIEW } from '../lib/first-view.ts';
import { lastLanguage } from '../lib/language-cookies.ts';
import { hasLogoutNote } from '../lib/logout-note.ts';
import { phoneOwner, wipePhone } from '../lib/offline/phone-store.ts';
import { START_PATH } from '../lib/start-path.ts';
import { noteStorageFailure } from '../lib/storage.ts';
import { readNamespace } from '../lib/word-files.ts';
import { apiClient } from './api-client.ts';
import type { PreloadableQuery, Screen } from './area-routes.ts';
import { dashboardFrame, routesAt } from './route-table.ts';

export interface Preload {
  /** Who was signed in on the phone when the answers were asked for. */
  username: string | null;
  screens: Screen[];
  answers: Map<PreloadableQuery, Promise<unknown>>;
}

function fetchPictures(products: unknown): void {
  for (const { image } of (products as Product[]).slice(0, PRODUCTS_IN_VIEW))
    Object.assign(new Image(), { fetchPriority: 'high', src: image });
}

/**
 * Asks for the first screen's code, words and data side by side. Left to the app, each would wait for the one
 * before it, and on a slow connection every wait is a round trip.
 */
export function preload(pathname: string): Preload {
  // The page may have been closed in the middle of a logout.
  if (hasLogoutNote()) wipePhone().catch(noteStorageFailure);
  const language = lastLanguage();
  document.documentElement.lang = language;

  const username = phoneOwner();
  // The role is not known yet, and most who land are sellers.
  const isLanding = pathname === START_PATH || (pathname === '/' && username !== null);
  const found = routesAt(isLanding ? '/dashboard' : pathname);
  // A visitor who is about to be sent to the login page should not pay for the dashboard.
  const routes = found.includes(dashboardFrame) && !username ? [] : found;
  const screens = routes.map(({ screen }) => screen);
  const reads: PreloadableQuery[] = ['session.current', ...routes.flatMap((route) => route.reads ?? [])];
  const answers = new Map(reads.map((path) => [path, apiClient.query(path)]));

  // Whatever fails here is reported by the screen that needs it.
  void Promise.allSettled([
    ...answers.values(),
    answers.get('catalogue.list')?.then(fetchPictures),
    ...['common', ...screens.flatMap(({ words }) => words)].map((words) => readNamespace(language, words)),
    ...screens.map(({ load }) => load()),
  ]);
  return { username, screens, answers };
}
