import { rolesWith } from '@tunlo/contracts/access';
import { CreditNotePage, DispatchPage } from '../../../../features/staff/selling/dispatch-page.tsx';
import { DispatchesPage } from '../../../../features/staff/selling/dispatches-page.tsx';
import { NewDispatchPage } from '../../../../features/staff/selling/new-dispatch-page.tsx';
import { onlyFor, pages } from '../pages.tsx';

export default pages({
  '': DispatchesPage,
  new: onlyFor(rolesWith.staff, NewDispatchPage),
  ':id': DispatchPage,
  ':id/credit-notes/:number': CreditNotePage,
});
