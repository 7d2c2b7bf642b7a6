import { type AreaRoutes, lazyScreen } from '../../area-routes.ts';

export const agentsRoutes: AreaRoutes = {
  dashboard: [
    { path: 'get_agent', screen: lazyScreen(() => import('./get-agent.tsx'), 'agents') },
    {
      path: 'agentRegistration',
      screen: lazyScreen(() => import('./agent-registration.tsx'), 'agents', 'phrases'),
    },
  ],
  agent: [{ path: 'stock', screen: lazyScreen(() => import('./stock.tsx'), 'agents') }],
};
