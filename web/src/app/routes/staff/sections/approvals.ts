import { ApprovalsPage } from '../../../../features/staff/approvals-page.tsx';
import { pages } from '../pages.tsx';

export default pages({ '': ApprovalsPage });
