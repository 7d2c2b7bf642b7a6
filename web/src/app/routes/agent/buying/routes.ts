import { type AreaRoutes, lazyScreen } from '../../../area-routes.ts';

export const buyingRoutes: AreaRoutes = {
  agent: [
    { path: 'pending', screen: lazyScreen(() => import('./pending.tsx'), 'buying', 'phrases') },
    { path: 'validate', screen: lazyScreen(() => import('./validate.tsx'), 'buying', 'inbox', 'phrases') },
    {
      path: 'validation_history',
      screen: lazyScreen(() => import('./validation-history.tsx'), 'buying', 'lists', 'phrases'),
    },
    { path: 'delivery', screen: lazyScreen(() => import('./delivery.tsx'), 'buying', 'lists', 'phrases') },
  ],
};
