import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { CollectionPanel } from '../../../../features/everyone/collections/collection-panel.tsx';
import { ChatPanel } from '../../../../features/everyone/inbox/chat-panel.tsx';
import { SaleScreen } from '../../../../features/seller/selling/sell-screen.tsx';

export default function SaleRoute(): ReactNode {
  const { binId = '' } = useParams();
  return (
    <SaleScreen
      binId={binId}
      collection={(bin) => <CollectionPanel bin={bin} />}
      chat={(submissionId) => <ChatPanel submissionId={submissionId} />}
    />
  );
}
