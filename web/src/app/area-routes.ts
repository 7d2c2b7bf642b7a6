import i18next, { type FlatNamespace } from 'i18next';
import { type ComponentType, lazy } from 'react';
import type { RouteObject } from 'react-router-dom';

/** An area's screens, by who may open them. Paths in the last three groups are relative to `/dashboard`. */
export interface AreaRoutes {
  /** For anyone, in the signed-out layout. */
  open?: RouteObject[];
  /** As `open`, but someone who is signed in is sent on to the dashboard. */
  guest?: RouteObject[];
  dashboard?: RouteObject[];
  agent?: RouteObject[];
  staff?: RouteObject[];
}

export type LazyScreen = ComponentType & { preload?: () => Promise<unknown> };

/** A screen fetched on first use. Naming its text here fetches that alongside the code, not after it. */
export function lazyScreen(
  load: () => Promise<{ default: ComponentType }>,
  ...namespaces: FlatNamespace[]
): LazyScreen {
  async function preload(): Promise<{ default: ComponentType }> {
    const [screen] = await Promise.all([load(), i18next.loadNamespaces(namespaces)]);
    return screen;
  }
  return Object.assign(lazy(preload), { preload });
}
