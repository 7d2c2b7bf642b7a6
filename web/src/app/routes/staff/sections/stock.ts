import { rolesWith } from '@tunlo/contracts/access';
import { CountPage } from '../../../../features/staff/stock/count-page.tsx';
import { DepotPage } from '../../../../features/staff/stock/depot-page.tsx';
import { DepotsPage } from '../../../../features/staff/stock/depots-page.tsx';
import { MovePage } from '../../../../features/staff/stock/move-page.tsx';
import { MovementsPage } from '../../../../features/staff/stock/movements-page.tsx';
import { TracePage } from '../../../../features/staff/stock/trace-page.tsx';
import { onlyFor, pages } from '../pages.tsx';

export default pages({
  '': DepotsPage,
  ':id': DepotPage,
  ':id/movements': MovementsPage,
  ':id/count': onlyFor(rolesWith.staff, CountPage),
  ':id/move': onlyFor(rolesWith.staff, MovePage),
  'traces/:id': TracePage,
});
