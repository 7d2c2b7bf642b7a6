import type { ReactNode } from 'react';
import { Navigate, type RouteObject, useRoutes } from 'react-router-dom';
import { AgentPage } from '../../../features/staff/agents/agent-page.tsx';
import { AgentsPage } from '../../../features/staff/agents/agents-page.tsx';
import { ApprovalsPage } from '../../../features/staff/approvals-page.tsx';
import { AuditPage } from '../../../features/staff/audit.tsx';
import { MessagesPage } from '../../../features/staff/messages-page.tsx';
import { OverviewPage } from '../../../features/staff/overview/overview-page.tsx';
import { DialogHost } from '../../../features/staff/parts/dialog-host.tsx';
import { consolePath } from '../../../features/staff/paths.ts';
import { BatchPage } from '../../../features/staff/payouts/batch-page.tsx';
import { PayoutsPage } from '../../../features/staff/payouts/payouts-page.tsx';
import { PeoplePage } from '../../../features/staff/people/people-page.tsx';
import { PersonPage } from '../../../features/staff/people/person-page.tsx';
import { ImportPage } from '../../../features/staff/products/import-page.tsx';
import { NewProductPage, ProductPage } from '../../../features/staff/products/product-page.tsx';
import { ProductsPage } from '../../../features/staff/products/products-page.tsx';
import { LoadPage } from '../../../features/staff/receiving/load-page.tsx';
import { LoadRecordPage } from '../../../features/staff/receiving/load-record-page.tsx';
import { ReceivingPage } from '../../../features/staff/receiving/receiving-page.tsx';
import { WaybillPage } from '../../../features/staff/receiving/waybill-page.tsx';
import { ReportsPage } from '../../../features/staff/reports-page.tsx';
import { SalePage } from '../../../features/staff/sales/sale-page.tsx';
import { SalesPage } from '../../../features/staff/sales/sales-page.tsx';
import { Sections } from '../../../features/staff/sections.tsx';
import { useUser } from '../../../lib/session.ts';
import { NotFound } from '../../failure-pages.tsx';

const receiving: RouteObject[] = [
  { path: 'receiving', Component: ReceivingPage },
  { path: 'receiving/:id', Component: LoadPage },
  { path: 'receiving/waybills/:id', Component: WaybillPage },
];

const forClerks: RouteObject[] = [
  ...receiving,
  { path: '*', element: <Navigate to={consolePath('receiving')} replace /> },
];

const forOperators: RouteObject[] = [
  {
    Component: Sections,
    children: [
      { index: true, Component: OverviewPage },
      ...receiving,
      { path: 'receiving/loads/:id', Component: LoadRecordPage },
      { path: 'payouts', Component: PayoutsPage },
      { path: 'payouts/:id', Component: BatchPage },
      { path: 'approvals', Component: ApprovalsPage },
      { path: 'sales', Component: SalesPage },
      { path: 'sales/:id', Component: SalePage },
      { path: 'agents', Component: AgentsPage },
      { path: 'agents/:id', Component: AgentPage },
      { path: 'products', Component: ProductsPage },
      { path: 'products/new', Component: NewProductPage },
      { path: 'products/import', Component: ImportPage },
      { path: 'products/:id', Component: ProductPage },
      { path: 'people', Component: PeoplePage },
      { path: 'people/:id', Component: PersonPage },
      { path: 'messages', Component: MessagesPage },
      { path: 'reports', Component: ReportsPage },
      { path: 'audit', Component: AuditPage },
      { path: '*', Component: NotFound },
    ],
  },
];

export default function Console(): ReactNode {
  return <DialogHost>{useRoutes(useUser().staff === 'operator' ? forOperators : forClerks)}</DialogHost>;
}
