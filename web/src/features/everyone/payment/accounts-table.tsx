import type { BankAccount } from '@tunlo/contracts/settlement/accounts';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Radio } from '../../../components/choice.tsx';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { ConfirmDialog } from '../../../components/dialog.tsx';
import { showError, showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';

function DeleteAccount({ account }: { account: BankAccount }): ReactNode {
  const { t } = useTranslation('payment');
  const utils = trpc.useUtils();
  const [asking, setAsking] = useState(false);
  const { mutate, isPending } = trpc.payment.deleteAccount.useMutation({
    onSuccess: () => {
      showSuccess(t('accounts.deleted'));
      return utils.payment.invalidate();
    },
    onError: showError,
    onSettled: () => setAsking(false),
  });
  return (
    <>
      <Button
        variant="quiet"
        icon={Trash2}
        aria-label={t('accounts.deleteOne', { replace: account })}
        onClick={() => setAsking(true)}
      >
        {t('accounts.delete')}
      </Button>
      {asking && (
        <ConfirmDialog
          danger
          title={t('accounts.confirmTitle')}
          confirmLabel={t('accounts.delete')}
          busy={isPending}
          onConfirm={() => mutate({ accountId: account.id })}
          onClose={() => setAsking(false)}
        >
          <p>{t('accounts.confirm', { replace: account })}</p>
        </ConfirmDialog>
      )}
    </>
  );
}

/** The radio moves at once, and moves back if saving fails. */
function usePreferred(accounts: BankAccount[]): [string | undefined, (accountId: string) => void] {
  const { t } = useTranslation('payment');
  const utils = trpc.useUtils();
  const [chosenId, setChosenId] = useState<string>();
  const { mutate } = trpc.payment.preferAccount.useMutation({
    // Arrow keys pass over several radios. The server must hear of the last one last.
    scope: { id: 'prefer-account' },
    onSuccess: () => utils.payment.invalidate(),
    onError: showError,
  });

  function prefer(accountId: string): void {
    setChosenId(accountId);
    mutate(
      { accountId },
      { onSuccess: () => showSuccess(t('accounts.preferredNow')), onSettled: () => setChosenId(undefined) },
    );
  }

  return [chosenId ?? accounts.find((account) => account.preferred)?.id, prefer];
}

export function AccountsTable({ accounts }: { accounts: BankAccount[] }): ReactNode {
  const { t } = useTranslation('payment');
  const [preferredId, prefer] = usePreferred(accounts);
  const columns: Column<BankAccount>[] = [
    {
      header: t('accounts.bank'),
      kind: 'title',
      cell: (account) => (
        // The row is a card already, so the radio drops its own.
        <Radio
          className=""
          name="preferred"
          label={account.bankName}
          aria-label={t('accounts.prefer', { replace: account })}
          checked={account.id === preferredId}
          onChange={() => prefer(account.id)}
        />
      ),
    },
    { header: t('accounts.number'), cell: (account) => account.accountNumber },
    { header: t('accounts.name'), cell: (account) => account.accountName },
    { header: t('accounts.actions'), kind: 'action', cell: (account) => <DeleteAccount account={account} /> },
  ];
  return (
    <DataTable caption={t('accounts.title')} columns={columns} rows={accounts} rowKey={({ id }) => id} />
  );
}
