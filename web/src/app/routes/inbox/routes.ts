import type { AreaRoutes } from '../../area-routes.ts';

export const inboxRoutes: AreaRoutes = {};
