import { CostsPage } from '../../../../features/staff/books/costs-page.tsx';
import { pages } from '../pages.tsx';

export default pages({ '': CostsPage });
