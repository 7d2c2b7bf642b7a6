import { AgentPage } from '../../../../features/staff/agents/agent-page.tsx';
import { AgentsPage } from '../../../../features/staff/agents/agents-page.tsx';
import { pages } from '../pages.tsx';

export default pages({ '': AgentsPage, ':id': AgentPage });
