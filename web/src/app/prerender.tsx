import { createTRPCUntypedClient } from '@trpc/client';
import { observable } from '@trpc/server/observable';
import type { AppRouter } from '@tunlo/bff/router';
import { type Language, languages } from '@tunlo/contracts/languages';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { startI18n } from '../lib/i18n.ts';
import { showLanguage } from '../lib/language-choice.ts';
import { App } from './app.tsx';
import { createQueryClient } from './query-client.ts';
import { routesAt } from './route-table.ts';
import { screenComponent } from './screen-component.tsx';

// The build runs this, in a stand-in for a browser. No visitor downloads it.

const unanswered = createTRPCUntypedClient<AppRouter>({ links: [() => () => observable(() => undefined)] });

function draw(): string {
  const container = document.createElement('div');
  const root = createRoot(container);
  flushSync(() => root.render(<App apiClient={unanswered} firstCache={{ client: createQueryClient() }} />));
  if (!container.querySelector('h1')) throw new Error(`${location.pathname} was drawn without its screen`);
  // Until the script comes, the browser would submit a form by itself, with the password in the address.
  for (const control of container.querySelectorAll('button, select')) control.setAttribute('disabled', '');
  const markup = container.innerHTML;
  root.unmount();
  return markup;
}

/** The screen at the current address, in each language, as it is before the server has answered anything. */
export async function prerender(): Promise<Map<Language, string>> {
  await startI18n();
  await Promise.all(routesAt(location.pathname).map(({ screen }) => screenComponent(screen).load()));
  const pages = new Map<Language, string>();
  for (const language of languages) {
    await showLanguage(language);
    pages.set(language, draw());
  }
  return pages;
}
