import type { DueView, PayoutView } from '@tunlo/contracts/settlement/dues';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DataTable } from '../../../components/data-table.tsx';
import { When } from '../../../components/figures.tsx';
import { Notice } from '../../../components/notice.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SkeletonRows } from '../../../components/skeleton.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { ReasonedDecision } from '../parts/decision.tsx';
import { OperatorOnly } from '../parts/operator-only.tsx';
import { useConsoleWords } from '../parts/use-words.ts';
import { useDueColumns } from '../payouts/due-columns.tsx';
import { MoneyBadge } from '../payouts/money-badge.tsx';
import { usePayoutColumns } from '../payouts/payout-columns.tsx';

function Exposure({ binId, exposedKobo }: { binId: string; exposedKobo: number }): ReactNode {
  const { t } = useTranslation('operator');
  const { decision } = useConsoleWords();
  const clear = trpc.operator.money.clearExposure.useMutation();
  return (
    <Notice>
      <p>{t('sales.exposed', { exposedKobo })}</p>
      <OperatorOnly>
        <ReasonedDecision
          words={decision('clearExposure', { exposedKobo })}
          onDecide={({ reason }) => clear.mutateAsync({ binId, reason })}
        />
      </OperatorOnly>
    </Notice>
  );
}

function SharedAccount({
  binId,
  phones,
  isChecked,
}: {
  binId: string;
  phones: number;
  isChecked: boolean;
}): ReactNode {
  const { t } = useTranslation('operator');
  const { decision } = useConsoleWords();
  const check = trpc.operator.money.checkSharedAccount.useMutation();
  return (
    <Notice tone="waiting">
      <p>{t('sales.sharedAccount', { phones })}</p>
      {!isChecked && (
        <OperatorOnly>
          <ReasonedDecision
            words={decision('checkSharedAccount')}
            onDecide={({ reason }) => check.mutateAsync({ binId, reason })}
          />
        </OperatorOnly>
      )}
    </Notice>
  );
}

/** What a sale made Tunlo owe, and each attempt to pay it. */
export function SaleMoney({ binId }: { binId: string }): ReactNode {
  const { t } = useTranslation('operator');
  const query = trpc.operator.money.moneyOfSale.useQuery({ binId });
  const dueColumns = useDueColumns<DueView>(
    ({ kind, disputeId }) =>
      t(disputeId ? `disputes.awardTo.${kind === 'sale' ? 'seller' : 'agent'}` : `dues.kinds.${kind}`),
    {
      header: t('columns.status'),
      cell: ({ status }) => <MoneyBadge status={status} />,
    },
  );
  const payoutColumns = usePayoutColumns<PayoutView>(({ reference, createdAt, dueIds }) => [
    <When key={reference} at={createdAt} />,
    dueIds.length > 1 ? t('sales.together', { total: dueIds.length }) : null,
  ]);
  return (
    <>
      <h2>{t('sales.dues')}</h2>
      <QueryState query={query} loading={<SkeletonRows count={2} />}>
        {({ dues, payouts, exposedKobo, sharedByPhones: phones, sharedUnchecked }) => (
          <>
            {phones && <SharedAccount binId={binId} phones={phones} isChecked={!sharedUnchecked} />}
            {dues.length === 0 ? (
              <Notice>{t('sales.noDues')}</Notice>
            ) : (
              <DataTable caption={t('sales.dues')} columns={dueColumns} rows={dues} rowKey={({ id }) => id} />
            )}
            {exposedKobo > 0 && <Exposure binId={binId} exposedKobo={exposedKobo} />}
            {payouts.length > 0 && (
              <>
                <h2>{t('sales.attempts')}</h2>
                <DataTable
                  caption={t('sales.attempts')}
                  columns={payoutColumns}
                  rows={payouts}
                  rowKey={(row) => row.reference}
                />
              </>
            )}
          </>
        )}
      </QueryState>
    </>
  );
}
