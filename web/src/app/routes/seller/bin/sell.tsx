import type { ReactNode } from 'react';
import { CollectionPanel } from '../../../../features/everyone/collections/collection-panel.tsx';
import { ChatPanel } from '../../../../features/everyone/inbox/chat-panel.tsx';
import { SellScreen } from '../../../../features/seller/selling/sell-screen.tsx';

export default function SellRoute(): ReactNode {
  return (
    <SellScreen
      collection={(bin) => <CollectionPanel bin={bin} />}
      chat={(submissionId) => <ChatPanel submissionId={submissionId} />}
    />
  );
}
