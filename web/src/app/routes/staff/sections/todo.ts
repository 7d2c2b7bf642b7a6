import { TodoPage } from '../../../../features/staff/todo/todo-page.tsx';
import { pages } from '../pages.tsx';

export default pages({ '': TodoPage });
