import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../../components/card.tsx';
import { Form } from '../../../components/form.tsx';
import { OwnPasswordField } from '../../../components/own-password-field.tsx';
import { useUser, useUserChange } from '../../../lib/session.ts';
import { showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { NewPasswordFields, Submit } from './fields.tsx';
import { passwordChangeForm } from './schemas.ts';
import { useAccountForm } from './use-account-form.ts';
import { useLogInAfter } from './use-log-in-after.ts';

export function ChangePasswordPanel(): ReactNode {
  const { t } = useTranslation('account');
  const { signedOut } = useUserChange();
  const { passwordless, username } = useUser();
  const logIn = useLogInAfter();
  const change = trpc.account.changePassword.useMutation({
    async onSuccess(news, { newPassword }): Promise<void> {
      showSuccess(t(passwordless ? 'password.setDone' : 'password.done'));
      if (passwordless) await logIn({ username, password: newPassword });
      else signedOut(news);
    },
  });
  const form = useAccountForm(passwordChangeForm, {
    incomplete: 'auth.changeIncomplete',
    defaultValues: { oldPassword: '', newPassword: '', confirmPassword: '' },
    onSubmit: ({ oldPassword, newPassword }) => change.mutateAsync({ oldPassword, newPassword }),
  });
  return (
    <Card>
      <Form
        form={form}
        actions={<Submit busy={form.busy}>{t(passwordless ? 'password.set' : 'settings.password')}</Submit>}
      >
        {passwordless && <p>{t('password.setLead')}</p>}
        <OwnPasswordField label={t('fields.currentPassword')} {...form.field('oldPassword')} />
        <NewPasswordFields field={form.field} />
        {!passwordless && <p className="muted">{t('recover.newLead')}</p>}
      </Form>
    </Card>
  );
}
