import type { BankAccount } from '@tunlo/contracts/settlement/accounts';
import { Landmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../../components/card.tsx';
import { Notice } from '../../../components/notice.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { trpc } from '../../../lib/trpc.ts';
import styles from './accounts.module.css';
import { AccountsTable } from './accounts-table.tsx';

function PreferredAccount({ account }: { account: BankAccount }): ReactNode {
  const { t } = useTranslation('payment');
  return (
    <Card title={t('preferred.title')} className={styles.preferred}>
      <div className={styles.summary}>
        <Landmark size={32} aria-hidden />
        <div>
          <p>{account.bankName}</p>
          <p className={styles.number}>{account.accountNumber}</p>
          <p>{account.accountName}</p>
        </div>
      </div>
      <p className="muted">{t('preferred.hint')}</p>
    </Card>
  );
}

export function Accounts(): ReactNode {
  const { t } = useTranslation('payment');
  const query = trpc.payment.accounts.useQuery();
  return (
    <QueryState query={query}>
      {(accounts) => {
        const preferred = accounts.find((account) => account.preferred);
        return accounts.length === 0 ? (
          <Notice icon={Landmark} title={t('preferred.none')}>
            {t('preferred.noneAdvice')}
          </Notice>
        ) : (
          <>
            {preferred && <PreferredAccount account={preferred} />}
            <h2>{t('accounts.title')}</h2>
            <AccountsTable accounts={accounts} />
          </>
        );
      }}
    </QueryState>
  );
}
