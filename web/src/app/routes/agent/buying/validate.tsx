import type { ReactNode } from 'react';
import { ValidatePage } from '../../../../features/agent/buying/validate-page.tsx';
import { CollectionPanel } from '../../../../features/everyone/collections/collection-panel.tsx';
import { ChatPanel } from '../../../../features/everyone/inbox/chat-panel.tsx';

export default function ValidateRoute(): ReactNode {
  return (
    <ValidatePage
      collection={(bin) => <CollectionPanel bin={bin} />}
      chat={(submissionId) => <ChatPanel submissionId={submissionId} />}
    />
  );
}
