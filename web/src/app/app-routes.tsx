import type { ReactNode } from 'react';
import { type RouteObject, useRoutes } from 'react-router-dom';
import { START_PATH } from '../lib/start-path.ts';
import type { AreaRoutes } from './area-routes.ts';
import { NotFound } from './failure-pages.tsx';
import { AgentsOnly, GuestsOnly, Landing, SignedInOnly, StaffOnly } from './guards.tsx';
import { OpenLayout } from './open-layout.tsx';
import { dashboardFrame, routesFor } from './route-table.ts';
import { screenComponent } from './screen-component.tsx';

function group(name: keyof AreaRoutes): RouteObject[] {
  return routesFor(name).map(({ path, screen }) => {
    const { Component } = screenComponent(screen);
    return path === '' ? { index: true, Component } : { path, Component };
  });
}

const unknown: RouteObject = { path: '*', Component: NotFound };

const dashboard: RouteObject = {
  Component: screenComponent(dashboardFrame.screen).Component,
  children: [
    ...group('dashboard'),
    { Component: AgentsOnly, children: group('agent') },
    { Component: StaffOnly, children: group('staff') },
    unknown,
  ],
};

const routes: RouteObject[] = [
  {
    Component: OpenLayout,
    children: [...group('open'), { Component: GuestsOnly, children: group('guest') }, unknown],
  },
  {
    path: 'dashboard',
    Component: SignedInOnly,
    children: [{ path: START_PATH, Component: Landing }, dashboard],
  },
];

export function AppRoutes(): ReactNode {
  return useRoutes(routes);
}
