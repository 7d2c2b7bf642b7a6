import { type AreaRoutes, lazyScreen } from '../../../area-routes.ts';

const login = lazyScreen(() => import('./login.tsx'), 'account');

export const accountRoutes: AreaRoutes = {
  guest: [
    { path: '/', screen: login },
    { path: '/join', screen: lazyScreen(() => import('./join.tsx'), 'account', 'phrases') },
  ],
  open: [
    { path: '/login', screen: login },
    { path: '/register', screen: lazyScreen(() => import('./register.tsx'), 'account', 'phrases') },
    {
      path: '/completereg',
      screen: lazyScreen(() => import('./complete-registration.tsx'), 'account', 'phrases'),
    },
    {
      path: '/forgotten-password',
      screen: lazyScreen(() => import('./forgotten-password.tsx'), 'account', 'phrases'),
    },
    {
      path: '/second-factor',
      screen: lazyScreen(() => import('./second-factor.tsx'), 'security', 'shell', 'phrases'),
    },
    { path: '/privacy', screen: lazyScreen(() => import('./privacy.tsx'), 'security', 'paper') },
  ],
  dashboard: [
    { path: 'profile', screen: lazyScreen(() => import('./profile.tsx'), 'account') },
    {
      path: 'settings',
      screen: lazyScreen(() => import('./settings.tsx'), 'account', 'security', 'phrases'),
    },
  ],
};
