import { type AreaRoutes, lazyScreen } from '../../../area-routes.ts';

export const shopRoutes: AreaRoutes = {
  dashboard: [
    {
      path: 'agentRegistration',
      screen: lazyScreen(() => import('./agent-registration.tsx'), 'agents', 'phrases'),
    },
  ],
  agent: [{ path: 'stock', screen: lazyScreen(() => import('./stock.tsx'), 'agents') }],
};
