import { MessagesPage } from '../../../../features/staff/messages-page.tsx';
import { pages } from '../pages.tsx';

export default pages({ '': MessagesPage });
