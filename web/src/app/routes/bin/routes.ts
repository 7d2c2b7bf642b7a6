import { type AreaRoutes, lazyScreen } from '../../area-routes.ts';

export const binRoutes: AreaRoutes = {
  dashboard: [{ path: 'bin', Component: lazyScreen(() => import('./bin.tsx'), 'bin', 'phrases') }],
};
