import { BuyerPage } from '../../../../features/staff/selling/buyer-page.tsx';
import { BuyersPage } from '../../../../features/staff/selling/buyers-page.tsx';
import { pages } from '../pages.tsx';

export default pages({ '': BuyersPage, ':id': BuyerPage });
