import { type AreaRoutes, lazyScreen } from '../../area-routes.ts';

const Login = lazyScreen(() => import('./login.tsx'), 'account');

export const accountRoutes: AreaRoutes = {
  guest: [{ path: '/', Component: Login }],
  open: [
    { path: '/login', Component: Login },
    { path: '/register', Component: lazyScreen(() => import('./register.tsx'), 'account', 'phrases') },
    {
      path: '/completereg',
      Component: lazyScreen(() => import('./complete-registration.tsx'), 'account', 'phrases'),
    },
    {
      path: '/forgotten-password',
      Component: lazyScreen(() => import('./forgotten-password.tsx'), 'account', 'phrases'),
    },
    { path: '/privacy', Component: lazyScreen(() => import('./privacy.tsx'), 'account') },
  ],
  dashboard: [
    { path: 'profile', Component: lazyScreen(() => import('./profile.tsx'), 'account') },
    { path: 'settings', Component: lazyScreen(() => import('./settings.tsx'), 'account', 'phrases') },
  ],
};
