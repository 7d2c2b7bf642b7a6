import { OverviewPage } from '../../../../features/staff/overview/overview-page.tsx';
import { pages } from '../pages.tsx';

export default pages({ '': OverviewPage });
