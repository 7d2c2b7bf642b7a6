import i18next from 'i18next';
import { type ComponentType, type ReactNode, use } from 'react';
import { currentLanguage } from '../lib/i18n.ts';
import { readNamespace } from '../lib/word-files.ts';
import type { Screen } from './area-routes.ts';

type Loading = { Component: ComponentType; load: () => Promise<ComponentType> };

const loadings = new Map<Screen, Loading>();

/** React's `lazy` suspends even for code that is here, and then holds its spinner for 300 ms. */
function loadingOf(screen: Screen): Loading {
  let loading: Promise<ComponentType> | undefined;

  function load(): Promise<ComponentType> {
    if (loading) return loading;
    // i18next carries on without words that it could not fetch, and the screen would show their keys for good.
    const words = screen.words.map((name) => readNamespace(currentLanguage(), name));
    const code = Promise.all([screen.load(), i18next.loadNamespaces(screen.words), ...words]).then(
      ([{ default: value }]) => {
        // `use` reads a promise that is marked so without suspending.
        Object.assign(code, { status: 'fulfilled', value });
        return value;
      },
    );
    loading = code;
    return code;
  }

  function Component(): ReactNode {
    const Loaded = use(load());
    return <Loaded />;
  }

  const made = { Component, load };
  loadings.set(screen, made);
  return made;
}

/** One for each screen, so that it keeps its state between the paths that share it. */
export function screenComponent(screen: Screen): Loading {
  return loadings.get(screen) ?? loadingOf(screen);
}
