import type { ReactNode } from 'react';
import { Columns } from '../../../../components/layout.tsx';
import { StatementCard } from '../../../../features/everyone/receipts/statement-card.tsx';
import { ClaimCard } from '../../../../features/seller/claim/claim-card.tsx';
import { HistoryScreen } from '../../../../features/seller/selling/history-screen.tsx';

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
