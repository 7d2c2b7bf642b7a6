import { passwordCheck, phone } from '@tunlo/contracts/auth/forms';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Form } from '../../../components/form.tsx';
import { PhonePasswordField } from '../../../components/phone-password-field.tsx';
import { PhoneField } from '../../../components/text-field.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import { Submit } from './fields.tsx';
import { CodeForm } from './prove-phone-card.tsx';

const newPhoneForm = passwordCheck.extend({ phone });

function ChangePhone(): ReactNode {
  const { t } = useTranslation('account');
  const send = trpc.account.sendPhoneCode.useMutation();
  const form = useContractForm(newPhoneForm, {
    defaultValues: { phone: '', password: '' },
    onSubmit: (typed) => send.mutateAsync(typed),
  });
  if (send.data) {
    const back = (
      <Button variant="secondary" onClick={send.reset}>
        {t('phone.sendAgain')}
      </Button>
    );
    return <CodeForm phone={send.data.phone} sent={send.data.sent} resend={back} />;
  }
  return (
    <Form form={form} actions={<Submit busy={form.busy}>{t('join.continue')}</Submit>}>
      <PhoneField label={t('phone.newNumber')} {...form.field('phone')} />
      <PhonePasswordField {...form.field('password')} />
    </Form>
  );
}

/** For someone whose number is their only way in: it changes once both the old and the new one have had a code. */
export function ChangePhoneCard(): ReactNode {
  const { t } = useTranslation('account');
  const [open, setOpen] = useState(false);
  if (open)
    return (
      <Card title={t('phone.change')}>
        <ChangePhone />
      </Card>
    );
  return (
    <Button variant="secondary" onClick={() => setOpen(true)}>
      {t('phone.change')}
    </Button>
  );
}
