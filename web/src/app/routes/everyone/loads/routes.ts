import { type AreaRoutes, lazyScreen } from '../../../area-routes.ts';

export const loadsRoutes: AreaRoutes = {
  dashboard: [
    { path: 'loads/*', screen: lazyScreen(() => import('./loads.tsx'), 'loads', 'lists', 'paper') },
  ],
};
