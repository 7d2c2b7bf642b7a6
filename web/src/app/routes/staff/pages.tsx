import type { Role } from '@tunlo/contracts/caller';
import type { ComponentType, ReactNode } from 'react';
import { Navigate, useRoutes } from 'react-router-dom';
import { useHasRole } from '../../../features/staff/parts/use-role.ts';
import { consolePath } from '../../../features/staff/paths.ts';
import { NotFound } from '../../failure-pages.tsx';

/** One screen made of several, by their paths under it. */
export function pages(byPath: Record<string, ComponentType>): ComponentType {
  const routes = Object.entries({ '*': NotFound, ...byPath }).map(([path, Component]) => ({
    path,
    Component,
  }));
  return function Pages(): ReactNode {
    return useRoutes(routes);
  };
}

/** Other staff are sent to their own first screen. */
export function onlyFor(roles: readonly Role[], Screen: ComponentType): ComponentType {
  return function OnlyFor(): ReactNode {
    return useHasRole()(roles) ? <Screen /> : <Navigate to={consolePath('todo')} replace />;
  };
}
