import type { ReactNode } from 'react';
import { ChatPanel } from '../../../features/inbox/chat-panel.tsx';
import { SellScreen } from '../../../features/selling/sell-screen.tsx';

export default function SellRoute(): ReactNode {
  return <SellScreen chat={(submissionId) => <ChatPanel submissionId={submissionId} />} />;
}
