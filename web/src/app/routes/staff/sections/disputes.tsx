import { DisputeCard } from '../../../../features/everyone/disputes/dispute-card.tsx';
import { DisputePage } from '../../../../features/staff/disputes/dispute-page.tsx';
import { DisputesPage } from '../../../../features/staff/disputes/disputes-page.tsx';
import { pages } from '../pages.tsx';

export default pages({ '': DisputesPage, ':id': () => <DisputePage Thread={DisputeCard} /> });
