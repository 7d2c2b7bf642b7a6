import { type AreaRoutes, lazyScreen } from '../../../area-routes.ts';

export const binRoutes: AreaRoutes = {
  dashboard: [
    { path: 'bin', screen: lazyScreen(() => import('./bin.tsx'), 'bin', 'phrases') },
    { path: 'get_agent', screen: lazyScreen(() => import('./get-agent.tsx'), 'agents') },
    {
      path: ':agentUser/sell/:agentId',
      screen: lazyScreen(() => import('./sell.tsx'), 'selling', 'inbox', 'phrases'),
      reads: ['payment.accounts', 'payment.transferMinimum'],
    },
    {
      path: 'sell_history',
      screen: lazyScreen(
        () => import('./sell-history.tsx'),
        'selling',
        'receipts',
        'walk-in',
        'lists',
        'phrases',
      ),
    },
    {
      path: 'sell_history/:binId',
      screen: lazyScreen(() => import('./sale.tsx'), 'selling', 'inbox', 'phrases'),
    },
  ],
};
