import { type AreaRoutes, lazyScreen } from '../../area-routes.ts';

export const buyingRoutes: AreaRoutes = {
  agent: [
    { path: 'pending', Component: lazyScreen(() => import('./pending.tsx'), 'buying') },
    { path: 'validate', Component: lazyScreen(() => import('./validate.tsx'), 'buying', 'inbox') },
    { path: 'validation_history', Component: lazyScreen(() => import('./validation-history.tsx'), 'buying') },
    { path: 'delivery', Component: lazyScreen(() => import('./delivery.tsx'), 'buying') },
  ],
};
