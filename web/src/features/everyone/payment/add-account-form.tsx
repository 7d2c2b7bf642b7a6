import { newAccount } from '@tunlo/contracts/settlement/accounts';
import { phrase } from '@tunlo/units/phrase';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { BankField } from '../../../components/bank-field.tsx';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Form } from '../../../components/form.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useAccountLookup } from '../../../lib/use-account-lookup.ts';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import { usePhrase } from '../../../lib/use-words.ts';
import { CheckDigitWarning, LookupNotice } from './lookup-notice.tsx';

const fields = ['bank', 'accountNumber', 'accountName'] as const;

export function AddAccountForm({ onAdded }: { onAdded?: () => void }): ReactNode {
  const { t } = useTranslation('payment');
  const allRequired = usePhrase()(phrase('settlement.allFieldsRequired'));
  const utils = trpc.useUtils();
  const add = trpc.payment.addAccount.useMutation();
  const [addedCount, setAddedCount] = useState(0);
  const form = useContractForm(newAccount, {
    defaultValues: { bank: '', accountNumber: '', accountName: '' },
    onSubmit: async (account) => {
      await add.mutateAsync(account);
      await utils.payment.invalidate();
      showSuccess(t('add.added'));
      form.reset();
      setAddedCount((count) => count + 1);
      onAdded?.();
    },
  });
  const { bank, accountNumber } = form.watch();
  const lookup = useAccountLookup(bank, accountNumber);
  const nameAtBank = lookup.status === 'found' ? lookup.accountName : null;

  const { setValue, getValues } = form;
  useEffect(() => {
    if (nameAtBank === null || getValues('accountName') !== '') return undefined;
    setValue('accountName', nameAtBank, { shouldValidate: true });
    // One account's name must not be left beside another's number.
    return () => void (getValues('accountName') === nameAtBank && setValue('accountName', ''));
  }, [nameAtBank, setValue, getValues]);

  // The form says once that all are required, and each empty field says what it wants.
  const isMissing = (name: (typeof fields)[number]): boolean => form.errorOf(name) === allRequired;
  const field = (name: (typeof fields)[number]): ReturnType<typeof form.field> => ({
    ...form.field(name),
    ...(isMissing(name) && { error: t(`add.missing.${name}`) }),
  });
  const problem = fields.some(isMissing) ? allRequired : form.problem;
  const submit = (
    <Button type="submit" block busy={form.busy || lookup.status === 'asking'}>
      {t('add.submit')}
    </Button>
  );
  return (
    <Card title={t('add.title')}>
      <Form form={{ submit: form.submit, problem }} actions={submit}>
        <BankField
          key={addedCount}
          value={bank}
          onFound={(name) => setValue('bank', name, { shouldValidate: name !== '' })}
          {...field('bank')}
        />
        <TextField
          label={t('accounts.number')}
          hint={t('add.numberHint')}
          inputMode="numeric"
          autoComplete="off"
          {...field('accountNumber')}
        />
        <CheckDigitWarning bank={bank} accountNumber={accountNumber} />
        <TextField
          label={t('accounts.name')}
          hint={lookup.status === 'incomplete' && t('add.nameHint')}
          autoComplete="off"
          {...field('accountName')}
        />
        <LookupNotice lookup={lookup} />
      </Form>
    </Card>
  );
}
