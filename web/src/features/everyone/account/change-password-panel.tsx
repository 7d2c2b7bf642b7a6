import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../../components/card.tsx';
import { Form } from '../../../components/form.tsx';
import { PasswordField } from '../../../components/text-field.tsx';
import { useUserChange } from '../../../lib/session.ts';
import { showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { NewPasswordFields, Submit } from './fields.tsx';
import { passwordChangeForm } from './schemas.ts';
import { useAccountForm } from './use-account-form.ts';

export function ChangePasswordPanel(): ReactNode {
  const { t } = useTranslation('account');
  const { signedOut } = useUserChange();
  const change = trpc.account.changePassword.useMutation({
    onSuccess(news): void {
      showSuccess(t('password.done'));
      signedOut(news);
    },
  });
  const form = useAccountForm(passwordChangeForm, {
    incomplete: 'auth.changeIncomplete',
    defaultValues: { oldPassword: '', newPassword: '', confirmPassword: '' },
    onSubmit: ({ oldPassword, newPassword }) => change.mutateAsync({ oldPassword, newPassword }),
  });
  return (
    <Card>
      <Form form={form} actions={<Submit busy={form.busy}>{t('settings.password')}</Submit>}>
        <PasswordField
          label={t('fields.currentPassword')}
          autoComplete="current-password"
          {...form.field('oldPassword')}
        />
        <NewPasswordFields field={form.field} />
        <p className="muted">{t('recover.newLead')}</p>
      </Form>
    </Card>
  );
}
