import { type AreaRoutes, lazyScreen } from '../../area-routes.ts';

export const receiptsRoutes: AreaRoutes = {
  open: [{ path: '/r/:number/:key?', Component: lazyScreen(() => import('./check.tsx'), 'receipts') }],
  dashboard: [{ path: 'receipts/:binId', Component: lazyScreen(() => import('./receipt.tsx'), 'receipts') }],
};
