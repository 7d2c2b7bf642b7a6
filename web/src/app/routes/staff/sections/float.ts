import { FloatPage } from '../../../../features/staff/books/float-page.tsx';
import { pages } from '../pages.tsx';

export default pages({ '': FloatPage });
