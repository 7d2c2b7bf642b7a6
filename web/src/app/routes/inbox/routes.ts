import { type AreaRoutes, lazyScreen } from '../../area-routes.ts';

export const inboxRoutes: AreaRoutes = {
  dashboard: [
    { path: 'notifications', Component: lazyScreen(() => import('./notifications.tsx'), 'inbox', 'phrases') },
    { path: 'contact', Component: lazyScreen(() => import('./contact.tsx'), 'inbox', 'phrases') },
  ],
};
