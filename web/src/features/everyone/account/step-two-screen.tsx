import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { Form } from '../../../components/form.tsx';
import { Page } from '../../../components/page.tsx';
import { PasswordField } from '../../../components/text-field.tsx';
import { errorResponseOf } from '../../../lib/errors.ts';
import { currentLanguage } from '../../../lib/i18n.ts';
import { showProblem, showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { EmailField, PersonalFields, Submit, UsernameField } from './fields.tsx';
import { OtherWay } from './links.tsx';
import { type Draft, draftCommandId, forgetDraft, keepDraft, readDraft } from './registration-draft.ts';
import { stepTwoForm } from './schemas.ts';
import { useAccountForm } from './use-account-form.ts';
import { useLogInAfter } from './use-log-in-after.ts';
import { useOnwardState } from './use-onward-state.ts';
import { useWhenAbandoned } from './use-when-abandoned.ts';

/** Whether something has ever been so. A field that was shown to be mended stays while it is typed in. */
function useEver(isSo: boolean): boolean {
  const [wasSo, setWasSo] = useState(isSo);
  if (isSo && !wasSo) setWasSo(true);
  return isSo || wasSo;
}

function useRegister(): (typed: Draft) => Promise<unknown> {
  const { t } = useTranslation('account');
  const logIn = useLogInAfter();
  const { mutateAsync } = trpc.account.register.useMutation({
    onSuccess({ username }, { password }): Promise<void> {
      forgetDraft();
      showSuccess(t('register.complete'));
      showSuccess(t('register.successful'));
      return logIn({ username, password });
    },
    onError(error: unknown): void {
      if (!errorResponseOf(error)?.refusal) showProblem(t('register.failed'));
    },
  });
  return (typed: Draft): Promise<unknown> =>
    mutateAsync({ ...typed, language: currentLanguage(), commandId: draftCommandId() });
}

function StepTwo({ draft }: { draft: Draft }): ReactNode {
  const { t } = useTranslation('account');
  const register = useRegister();
  const state = useOnwardState();
  const form = useAccountForm(stepTwoForm, {
    incomplete: 'auth.fillAll',
    defaultValues: draft,
    onSubmit: register,
  });
  const { subscribe, errorOf, field } = form;
  useEffect(
    () =>
      subscribe({ formState: { values: true }, callback: ({ values, name }) => name && keepDraft(values) }),
    [subscribe],
  );
  useWhenAbandoned(() => form.setValue('password', ''));
  const mendEmail = useEver(errorOf('email') !== undefined);
  const mendUsername = useEver(errorOf('username') !== undefined);
  const askPassword = useEver(form.watch('password') === '' || errorOf('password') !== undefined);
  return (
    <Page
      title={t('register.detailsTitle')}
      lead={t('register.stepTwo')}
      back={{ to: '/register', state, label: t('register.back') }}
    >
      <Form form={form} actions={<Submit busy={form.busy}>{t('register.submit')}</Submit>}>
        <PersonalFields field={field} />
        {mendEmail && <EmailField {...field('email')} />}
        {mendUsername && <UsernameField {...field('username')} />}
        {askPassword && (
          <PasswordField
            label={t('fields.password')}
            hint={t('register.passwordAgain')}
            autoComplete="new-password"
            {...field('password')}
          />
        )}
      </Form>
      <OtherWay to="/privacy" label={t('register.privacy')} />
    </Page>
  );
}

export function StepTwoScreen(): ReactNode {
  const [draft] = useState(readDraft);
  return draft.username || draft.email ? <StepTwo draft={draft} /> : <Navigate to="/register" replace />;
}
