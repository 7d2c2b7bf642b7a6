import { type AreaRoutes, lazyScreen } from '../../area-routes.ts';

// One route for the whole console keeps its table of screens out of everyone else's download.
export const operatorRoutes: AreaRoutes = {
  staff: [
    {
      path: 'operator/*',
      screen: lazyScreen(
        () => import('./console.tsx'),
        'operator',
        'books',
        'invoices',
        'lists',
        'paper',
        'phrases',
        'staff',
        'stock',
      ),
    },
  ],
};
