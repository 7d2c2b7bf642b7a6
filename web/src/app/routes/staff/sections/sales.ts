import { SalePage } from '../../../../features/staff/sales/sale-page.tsx';
import { SalesPage } from '../../../../features/staff/sales/sales-page.tsx';
import { pages } from '../pages.tsx';

export default pages({ '': SalesPage, ':id': SalePage });
