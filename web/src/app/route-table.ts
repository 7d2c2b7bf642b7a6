import { type AreaRoutes, lazyScreen, type ScreenRoute } from './area-routes.ts';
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

/** The frame around every screen that needs a sign-in. */
export const dashboardFrame: ScreenRoute = {
  path: '/dashboard/*',
  screen: lazyScreen(() => import('./dashboard-layout.tsx'), 'shell'),
  reads: ['inbox.unreadCount', 'bin.mine'],
};

export function routesFor(...groups: (keyof AreaRoutes)[]): ScreenRoute[] {
  return groups.flatMap((group) => areas.flatMap((area) => area[group] ?? []));
}

/** The router's own matcher comes with the rest of the app. This one knows only what the paths above use. */
function matches(pattern: string, pathname: string): boolean {
  const source = pattern
    .replace(/\/$/, '')
    .replace(/\/\*$/, '(/.*)?')
    .replace(/\/:\w+(\??)/g, '(/[^/]+)$1');
  return new RegExp(`^${source}/?$`, 'i').test(pathname);
}

/** The frame, if there is one, and then the screen. */
export function routesAt(pathname: string): ScreenRoute[] {
  if (!matches(dashboardFrame.path, pathname))
    return routesFor('open', 'guest').filter(({ path }) => matches(path, pathname));
  const inside = routesFor('dashboard', 'agent', 'staff');
  return [dashboardFrame, ...inside.filter(({ path }) => matches(`/dashboard/${path}`, pathname))];
}
