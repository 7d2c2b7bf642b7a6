import { type AreaRoutes, lazyScreen } from '../../../area-routes.ts';

export const inboxRoutes: AreaRoutes = {
  dashboard: [
    {
      path: 'notifications',
      screen: lazyScreen(() => import('./notifications.tsx'), 'inbox', 'lists', 'phrases'),
    },
    { path: 'contact', screen: lazyScreen(() => import('./contact.tsx'), 'inbox', 'phrases') },
  ],
};
