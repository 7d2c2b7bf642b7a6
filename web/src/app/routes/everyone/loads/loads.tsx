import type { ReactNode } from 'react';
import { type RouteObject, useRoutes } from 'react-router-dom';
import { LoadsScreen } from '../../../../features/everyone/loads/loads-screen.tsx';
import { NoteScreen } from '../../../../features/everyone/loads/note-screen.tsx';
import { WaybillScreen } from '../../../../features/everyone/loads/waybill-screen.tsx';
import { NotFound } from '../../../failure-pages.tsx';

const routes: RouteObject[] = [
  { index: true, Component: LoadsScreen },
  { path: 'waybills/:id', Component: WaybillScreen },
  { path: 'notes/:id', Component: NoteScreen },
  { path: '*', Component: NotFound },
];

export default function Loads(): ReactNode {
  return useRoutes(routes);
}
