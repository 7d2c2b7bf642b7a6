import { type AreaRoutes, lazyScreen } from '../../area-routes.ts';

export const binRoutes: AreaRoutes = {
  dashboard: [
    { path: 'bin', Component: lazyScreen(() => import('./bin.tsx'), 'bin', 'phrases') },
    {
      path: ':agentUser/sell/:agentId',
      Component: lazyScreen(() => import('./sell.tsx'), 'selling', 'inbox', 'phrases'),
    },
    {
      path: 'sell_history',
      Component: lazyScreen(() => import('./sell-history.tsx'), 'selling', 'receipts', 'walk-in'),
    },
    {
      path: 'sell_history/:binId',
      Component: lazyScreen(() => import('./sale.tsx'), 'selling', 'inbox', 'phrases'),
    },
  ],
};
