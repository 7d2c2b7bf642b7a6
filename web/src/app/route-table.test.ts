import { matchPath } from 'react-router-dom';
import { expect, test } from 'vitest';
import { dashboardFrame, routesAt, routesFor } from './route-table.ts';

const patterns = new Map([
  ...routesFor('open', 'guest').map((route) => [route, route.path] as const),
  [dashboardFrame, dashboardFrame.path] as const,
  ...routesFor('dashboard', 'agent', 'staff').map((route) => [route, `/dashboard/${route.path}`] as const),
]);

const addresses = [...patterns.values()].flatMap((pattern) => {
  const full = pattern.replace(/:\w+\??|\*/g, 'a1');
  return [full, `${full}/more`, `${full}x`, full.toUpperCase(), full.replace(/\/[^/]*$/, '') || '/'];
});

test('the first script finds the same screens at an address as the router does', () => {
  for (const address of addresses.filter((each) => !each.includes('//'))) {
    const routers = [...patterns].filter(([, pattern]) => matchPath(pattern, address));
    expect(
      routesAt(address).map(({ path }) => path),
      address,
    ).toEqual(routers.map(([{ path }]) => path));
  }
  expect(routesAt('/dashboard/ada/sell/42').map(({ reads }) => reads)).toEqual([
    ['inbox.unreadCount', 'bin.mine'],
    ['payment.accounts', 'payment.transferMinimum'],
  ]);
});
