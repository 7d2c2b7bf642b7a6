import { type AreaRoutes, lazyScreen } from '../../area-routes.ts';

const Browse = lazyScreen(() => import('./browse.tsx'), 'catalogue', 'bin', 'phrases');

export const catalogueRoutes: AreaRoutes = {
  dashboard: [
    { index: true, Component: Browse },
    { path: 'home_wastes', Component: Browse },
    { path: 'rawmaterial', Component: Browse },
    { path: 'industry_waste', Component: Browse },
    {
      path: 'meterialdetails/:productId?',
      Component: lazyScreen(() => import('./product.tsx'), 'catalogue', 'bin', 'phrases'),
    },
  ],
};
