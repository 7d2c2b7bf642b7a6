import { type AreaRoutes, lazyScreen } from '../../area-routes.ts';

export const walkInRoutes: AreaRoutes = {
  agent: [
    { path: 'walk_in/:binId?', Component: lazyScreen(() => import('./walk-in.tsx'), 'walk-in', 'phrases') },
  ],
};
