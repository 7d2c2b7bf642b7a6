import type { ReactNode } from 'react';
import { ValidatePage } from '../../../../features/agent/buying/validate-page.tsx';
import { ChatPanel } from '../../../../features/everyone/inbox/chat-panel.tsx';

export default function ValidateRoute(): ReactNode {
  return <ValidatePage chat={(submissionId) => <ChatPanel submissionId={submissionId} />} />;
}
