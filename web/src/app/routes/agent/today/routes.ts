import { type AreaRoutes, lazyScreen } from '../../../area-routes.ts';

export const todayRoutes: AreaRoutes = {
  agent: [
    { path: 'today', screen: lazyScreen(() => import('./today.tsx'), 'today') },
    { path: 'today/summary', screen: lazyScreen(() => import('./summary.tsx'), 'today', 'paper') },
  ],
};
