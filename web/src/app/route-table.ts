import { type AreaRoutes, lazyScreen, type ScreenRoute } from './area-routes.ts';
import { buyingRoutes } from './routes/agent/buying/routes.ts';
import { shopRoutes } from './routes/agent/shop/routes.ts';
import { todayRoutes } from './routes/agent/today/routes.ts';
import { walkInRoutes } from './routes/agent/walk-in/routes.ts';
import { accountRoutes } from './routes/everyone/account/routes.ts';
import { collectionRoutes } from './routes/everyone/collections/routes.ts';
import { inboxRoutes } from './routes/everyone/inbox/routes.ts';
import { loadsRoutes } from './routes/everyone/loads/routes.ts';
import { paymentRoutes } from './routes/everyone/payment/routes.ts';
import { receiptsRoutes } from './routes/everyone/receipts/routes.ts';
import { binRoutes } from './routes/seller/bin/routes.ts';
import { catalogueRoutes } from './routes/seller/catalogue/routes.ts';
import { operatorRoutes } from './routes/staff/routes.ts';

const areas = [
  accountRoutes,
  shopRoutes,
  binRoutes,
  buyingRoutes,
  catalogueRoutes,
  collectionRoutes,
  inboxRoutes,
  loadsRoutes,
  operatorRoutes,
  paymentRoutes,
  receiptsRoutes,
  todayRoutes,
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
