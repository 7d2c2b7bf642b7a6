import { AuditPage } from '../../../../features/staff/audit.tsx';
import { pages } from '../pages.tsx';

export default pages({ '': AuditPage });
