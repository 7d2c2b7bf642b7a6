import type { AreaRoutes } from '../../area-routes.ts';

export const operatorRoutes: AreaRoutes = {};
