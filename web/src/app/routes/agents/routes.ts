import { type AreaRoutes, lazyScreen } from '../../area-routes.ts';

export const agentsRoutes: AreaRoutes = {
  dashboard: [
    { path: 'get_agent', Component: lazyScreen(() => import('./get-agent.tsx'), 'agents') },
    {
      path: 'agentRegistration',
      Component: lazyScreen(() => import('./agent-registration.tsx'), 'agents', 'phrases'),
    },
  ],
  agent: [{ path: 'stock', Component: lazyScreen(() => import('./stock.tsx'), 'agents') }],
};
