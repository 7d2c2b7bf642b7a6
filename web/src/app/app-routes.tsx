import type { ReactNode } from 'react';
import { matchRoutes, type RouteObject, useRoutes } from 'react-router-dom';
import { type AreaRoutes, type LazyScreen, lazyScreen } from './area-routes.ts';
import { NotFound } from './failure-pages.tsx';
import { AgentsOnly, GuestsOnly, SignedInOnly, StaffOnly } from './guards.tsx';
import { OpenLayout } from './open-layout.tsx';
import { accountRoutes } from './routes/account/routes.ts';
import { agentsRoutes } from './routes/agents/routes.ts';
import { binRoutes } from './routes/bin/routes.ts';
import { buyingRoutes } from './routes/buying/routes.ts';
import { catalogueRoutes } from './routes/catalogue/routes.ts';
import { inboxRoutes } from './routes/inbox/routes.ts';
import { operatorRoutes } from './routes/operator/routes.ts';
import { paymentRoutes } from './routes/payment/routes.ts';
import { receiptsRoutes } from './routes/receipts/routes.ts';
import { walkInRoutes } from './routes/walk-in/routes.ts';

const areas = [
  accountRoutes,
  agentsRoutes,
  binRoutes,
  buyingRoutes,
  catalogueRoutes,
  inboxRoutes,
  operatorRoutes,
  paymentRoutes,
  receiptsRoutes,
  walkInRoutes,
];

function group(name: keyof AreaRoutes): RouteObject[] {
  return areas.flatMap((area) => area[name] ?? []);
}

const unknown: RouteObject = { path: '*', Component: NotFound };

const dashboard: RouteObject = {
  Component: lazyScreen(() => import('./dashboard-layout.tsx'), 'shell'),
  children: [
    ...group('dashboard'),
    { Component: AgentsOnly, children: group('agent') },
    { Component: StaffOnly, children: group('staff') },
    unknown,
  ],
};

const routes: RouteObject[] = [
  {
    Component: OpenLayout,
    children: [...group('open'), { Component: GuestsOnly, children: group('guest') }, unknown],
  },
  { path: 'dashboard', Component: SignedInOnly, children: [dashboard] },
];

/** Fetches a path's frame and screen side by side. Left to the router, each would wait for the one around it. */
export function preloadScreens(path: string): void {
  const screens = (matchRoutes(routes, path) ?? []).map(
    ({ route }) => route.Component as LazyScreen | undefined,
  );
  // A failed download is reported when the screen is drawn.
  void Promise.allSettled(screens.map((screen) => screen?.preload?.()));
}

export function AppRoutes(): ReactNode {
  return useRoutes(routes);
}
