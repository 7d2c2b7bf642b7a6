import { type AreaRoutes, lazyScreen } from '../../../area-routes.ts';

export const collectionRoutes: AreaRoutes = {
  dashboard: [
    {
      path: 'collection',
      screen: lazyScreen(() => import('./request.tsx'), 'collections', 'agents', 'phrases'),
    },
  ],
  agent: [
    { path: 'today/round', screen: lazyScreen(() => import('./round.tsx'), 'collections') },
    {
      path: 'today/round/terms',
      screen: lazyScreen(() => import('./terms.tsx'), 'collections', 'agents', 'phrases'),
    },
  ],
};
