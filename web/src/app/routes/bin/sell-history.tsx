import type { ReactNode } from 'react';
import { Columns } from '../../../components/layout.tsx';
import { StatementCard } from '../../../features/receipts/statement-card.tsx';
import { HistoryScreen } from '../../../features/selling/history-screen.tsx';
import { ClaimCard } from '../../../features/walk-in/claim-card.tsx';

export default function SellHistoryRoute(): ReactNode {
  return (
    <HistoryScreen>
      <Columns>
        <StatementCard />
        <ClaimCard />
      </Columns>
    </HistoryScreen>
  );
}
