import { type ReactNode, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Form } from '../../../components/form.tsx';
import { Page } from '../../../components/page.tsx';
import { PasswordField } from '../../../components/text-field.tsx';
import { EmailField, NewPasswordField, Submit, UsernameField } from './fields.tsx';
import { OtherWay } from './links.tsx';
import { keepDraft, readDraft } from './registration-draft.ts';
import { stepOneForm } from './schemas.ts';
import { useAccountForm } from './use-account-form.ts';
import { useOnwardState } from './use-onward-state.ts';
import { useWhenAbandoned } from './use-when-abandoned.ts';

export function StepOneScreen(): ReactNode {
  const { t } = useTranslation('account');
  const navigate = useNavigate();
  const state = useOnwardState();
  const { username, email, password } = readDraft();
  const form = useAccountForm(stepOneForm, {
    incomplete: 'auth.fillAll',
    defaultValues: { username, email, password, confirmPassword: password },
    onSubmit: ({ confirmPassword, ...typed }) => {
      keepDraft(typed);
      return navigate('/completereg', { state });
    },
  });
  const { subscribe, setValue } = form;
  // The password is kept only once it has been confirmed.
  useEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback: ({ values, name }) => name && keepDraft({ username: values.username, email: values.email }),
      }),
    [subscribe],
  );
  useWhenAbandoned(() => {
    setValue('password', '');
    setValue('confirmPassword', '');
  });
  return (
    <Page title={t('register.title')} lead={t('register.stepOne')}>
      <Form form={form} actions={<Submit busy={form.busy}>{t('register.proceed')}</Submit>}>
        <UsernameField {...form.field('username')} />
        <EmailField {...form.field('email')} />
        <NewPasswordField label={t('fields.password')} {...form.field('password')} />
        <PasswordField
          label={t('fields.confirmPassword')}
          autoComplete="new-password"
          {...form.field('confirmPassword')}
        />
      </Form>
      <OtherWay question={t('register.haveAccount')} to="/login" label={t('login.title')} />
    </Page>
  );
}
