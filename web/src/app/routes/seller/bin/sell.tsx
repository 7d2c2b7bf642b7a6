import type { ReactNode } from 'react';
import { ChatPanel } from '../../../../features/everyone/inbox/chat-panel.tsx';
import { SellScreen } from '../../../../features/seller/selling/sell-screen.tsx';

export default function SellRoute(): ReactNode {
  return <SellScreen chat={(submissionId) => <ChatPanel submissionId={submissionId} />} />;
}
