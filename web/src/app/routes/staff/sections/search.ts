import { SearchPage } from '../../../../features/staff/search/search-page.tsx';
import { pages } from '../pages.tsx';

export default pages({ '': SearchPage });
