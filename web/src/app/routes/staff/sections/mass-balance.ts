import { BalancePage } from '../../../../features/staff/stock/balance-page.tsx';
import { pages } from '../pages.tsx';

export default pages({ '': BalancePage });
