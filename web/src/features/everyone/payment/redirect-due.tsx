import type { BankAccount } from '@tunlo/contracts/settlement/accounts';
import type { DueView } from '@tunlo/contracts/settlement/dues';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { ChoiceGroup, Radio } from '../../../components/choice.tsx';
import { ConfirmDialog, Dialog } from '../../../components/dialog.tsx';
import { Notice } from '../../../components/notice.tsx';
import { describeError } from '../../../lib/errors.ts';
import { showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';

type ChooserProps = { due: DueView; accounts: BankAccount[]; onClose: () => void };

function AccountChooser({ due, accounts, onClose }: ChooserProps): ReactNode {
  const { t } = useTranslation('payment');
  const { t: common } = useTranslation('common');
  const utils = trpc.useUtils();
  const [chosenId, setChosenId] = useState<string>();
  const chosen =
    accounts.find(({ id }) => id === chosenId) ?? accounts.find(({ preferred }) => preferred) ?? accounts[0];
  const { mutate, isPending, error } = trpc.payment.redirectDue.useMutation({
    onSuccess: () => {
      onClose();
      showSuccess(t('redirect.done'));
      return utils.payment.invalidate();
    },
  });
  if (!chosen) {
    return (
      <Dialog title={t('redirect.open')} onClose={onClose}>
        <p>{t('redirect.noOther')}</p>
      </Dialog>
    );
  }
  return (
    <ConfirmDialog
      title={t('redirect.open')}
      confirmLabel={t('redirect.confirm')}
      busy={isPending}
      onConfirm={() => mutate({ dueId: due.id, accountId: chosen.id })}
      onClose={onClose}
    >
      <ChoiceGroup label={t('redirect.question', { amountKobo: due.amountKobo })}>
        {accounts.map((account) => (
          <Radio
            key={account.id}
            name="account"
            label={t('redirect.option', { replace: account })}
            hint={account.accountName}
            checked={account === chosen}
            onChange={() => setChosenId(account.id)}
          />
        ))}
      </ChoiceGroup>
      {error && <Notice tone="bad">{describeError(error, common).join(' ')}</Notice>}
    </ConfirmDialog>
  );
}

export function RedirectDue({ due }: { due: DueView }): ReactNode {
  const { t } = useTranslation('payment');
  const [open, setOpen] = useState(false);
  const accounts = trpc.payment.accounts.useQuery().data;
  // With no account at all, the due's own reason already asks for one.
  if (!accounts || (accounts.length === 0 && !due.account)) return null;
  const others = accounts.filter(({ id }) => id !== due.account?.id);
  return (
    <>
      <Button variant="secondary" onClick={() => setOpen(true)}>
        {t('redirect.open')}
      </Button>
      {open && <AccountChooser due={due} accounts={others} onClose={() => setOpen(false)} />}
    </>
  );
}
