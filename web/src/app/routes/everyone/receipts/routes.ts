import { type AreaRoutes, lazyScreen } from '../../../area-routes.ts';

export const receiptsRoutes: AreaRoutes = {
  open: [
    {
      path: '/r/:number/:key?',
      screen: lazyScreen(() => import('./check.tsx'), 'receipts', 'paper', 'phrases'),
    },
  ],
  dashboard: [
    {
      path: 'receipts/:binId',
      screen: lazyScreen(() => import('./receipt.tsx'), 'receipts', 'paper', 'phrases'),
    },
    { path: 'problems/:binId', screen: lazyScreen(() => import('./problems.tsx'), 'disputes', 'phrases') },
  ],
};
