import { type AreaRoutes, lazyScreen } from '../../../area-routes.ts';

export const paymentRoutes: AreaRoutes = {
  dashboard: [
    { path: 'payment', screen: lazyScreen(() => import('./payment.tsx'), 'payment', 'lists', 'phrases') },
  ],
};
