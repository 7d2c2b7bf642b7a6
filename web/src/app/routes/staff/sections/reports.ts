import { ReportsPage } from '../../../../features/staff/reports-page.tsx';
import { pages } from '../pages.tsx';

export default pages({ '': ReportsPage });
