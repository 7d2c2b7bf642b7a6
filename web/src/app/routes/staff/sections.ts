import { rolesWith } from '@tunlo/contracts/access';
import type { Role } from '@tunlo/contracts/caller';
import {
  Banknote,
  Bell,
  BookOpen,
  Building2,
  ChartColumn,
  Download,
  Factory,
  FileText,
  Flag,
  Landmark,
  ListChecks,
  type LucideIcon,
  Mail,
  ReceiptText,
  Scale,
  ScrollText,
  Search,
  Stamp,
  Store,
  Tags,
  Truck,
  UsersRound,
  Wallet,
  Warehouse,
} from 'lucide-react';
import type { Group } from '../../../features/staff/frame/navigation.tsx';
import type { Section } from '../../../features/staff/paths.ts';
import type { Screen } from '../../area-routes.ts';

type Row = [
  group: Group | null,
  name: Section,
  icon: LucideIcon,
  roles: readonly Role[],
  load: Screen['load'],
];

/**
 * The console, in the order of its navigation. A section with no group is reached from the header instead.
 * The roles choose what is shown. What each may read or change is decided by the services.
 */
export const sections: Row[] = [
  ['daily', 'todo', ListChecks, rolesWith.console, () => import('./sections/todo.ts')],
  ['daily', 'receiving', Truck, rolesWith.staff, () => import('./sections/receiving.ts')],
  ['daily', 'stock', Warehouse, rolesWith.trade, () => import('./sections/stock.ts')],
  ['daily', 'dispatches', FileText, rolesWith.trade, () => import('./sections/dispatches.ts')],
  ['daily', 'approvals', Stamp, rolesWith.operator, () => import('./sections/approvals.ts')],
  ['daily', 'disputes', Flag, rolesWith.people, () => import('./sections/disputes.tsx')],
  ['daily', 'messages', Mail, rolesWith.people, () => import('./sections/messages.ts')],
  ['money', 'payouts', Banknote, rolesWith.operator, () => import('./sections/payouts.ts')],
  ['money', 'sales', ReceiptText, rolesWith.sales, () => import('./sections/sales.ts')],
  ['money', 'overview', ChartColumn, rolesWith.books, () => import('./sections/overview.ts')],
  ['money', 'books', BookOpen, rolesWith.books, () => import('./sections/books.ts')],
  ['money', 'float', Landmark, rolesWith.books, () => import('./sections/float.ts')],
  ['money', 'costs', Wallet, rolesWith.books, () => import('./sections/costs.ts')],
  ['money', 'reports', Download, rolesWith.books, () => import('./sections/reports.ts')],
  ['people', 'agents', Store, rolesWith.people, () => import('./sections/agents.ts')],
  ['people', 'buyers', Factory, rolesWith.trade, () => import('./sections/buyers.ts')],
  ['people', 'people', UsersRound, rolesWith.people, () => import('./sections/people.ts')],
  ['setUp', 'products', Tags, rolesWith.operator, () => import('./sections/products.ts')],
  ['setUp', 'business', Building2, rolesWith.books, () => import('./sections/business.ts')],
  ['setUp', 'mass-balance', Scale, rolesWith.trade, () => import('./sections/mass-balance.ts')],
  ['setUp', 'audit', ScrollText, rolesWith.operator, () => import('./sections/audit.ts')],
  [null, 'search', Search, rolesWith.console, () => import('./sections/search.ts')],
  [null, 'notifications', Bell, rolesWith.console, () => import('../everyone/inbox/notifications.tsx')],
];
