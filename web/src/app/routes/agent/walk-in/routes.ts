import { type AreaRoutes, lazyScreen } from '../../../area-routes.ts';

export const walkInRoutes: AreaRoutes = {
  agent: [
    {
      path: 'walk_in/:binId?',
      screen: lazyScreen(() => import('./walk-in.tsx'), 'walk-in', 'buying', 'payment', 'phrases'),
    },
  ],
};
