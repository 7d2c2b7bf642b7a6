import { BusinessPage } from '../../../../features/staff/business/business-page.tsx';
import { pages } from '../pages.tsx';

export default pages({ '': BusinessPage });
