import { BatchPage } from '../../../../features/staff/payouts/batch-page.tsx';
import { PayoutsPage } from '../../../../features/staff/payouts/payouts-page.tsx';
import { pages } from '../pages.tsx';

export default pages({ '': PayoutsPage, ':id': BatchPage });
