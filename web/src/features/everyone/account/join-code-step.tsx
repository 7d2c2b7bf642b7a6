import { newcomerName, phoneCredentials } from '@tunlo/contracts/auth/forms';
import { CLAIM_SCREEN } from '@tunlo/contracts/claim-path';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import { states } from '@tunlo/nigeria/states';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { Button } from '../../../components/button.tsx';
import { Form } from '../../../components/form.tsx';
import { Page } from '../../../components/page.tsx';
import { UnsentNotice } from '../../../components/unsent-notice.tsx';
import { errorResponseOf } from '../../../lib/errors.ts';
import { currentLanguage } from '../../../lib/i18n.ts';
import { useUserChange } from '../../../lib/session.ts';
import { START_PATH } from '../../../lib/start-path.ts';
import { showErrorAs, showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import { useIsStopped } from '../../../lib/use-is-stopped.ts';
import { CodeField, NameFields, Submit } from './fields.tsx';
import { OtherWay, SandboxLink } from './links.tsx';
import { PasswordWay } from './password-way.tsx';
import type { JoinHistory } from './use-join-history.ts';

const codeForm = phoneCredentials.pick({ code: true, firstName: true, lastName: true });
const newcomerForm = codeForm.extend(newcomerName.shape);

function SendAgain({ phone }: { phone: string }): ReactNode {
  const { t } = useTranslation('account');
  const send = trpc.session.sendLoginCode.useMutation({
    onSuccess: () => showSuccess(t('phone.sent')),
    onError: showErrorAs(t('phone.sendFailed')),
  });
  return (
    <Button
      variant="secondary"
      block
      busy={send.isPending}
      onClick={() => send.mutate({ phone, language: currentLanguage() })}
    >
      {t('phone.sendAgain')}
    </Button>
  );
}

/** Takes the code and then, if the number turns out to be new, a name. */
export function JoinCodeStep({ history }: { history: JoinHistory }): ReactNode {
  const { phone = '', from = START_PATH, leave } = history;
  const { t } = useTranslation('account');
  const navigate = useNavigate();
  // The price list names the state that it showed.
  const [query] = useSearchParams();
  const state = states.find((name) => name === query.get('state'));
  const { signedIn } = useUserChange();
  const isStopped = useIsStopped('sms');
  const [isNew, setIsNew] = useState(false);
  /** A code can expire while the name is typed. Its field then comes back, and the name stays. */
  const [codeStands, setCodeStands] = useState(false);
  const login = trpc.session.loginByPhone.useMutation({
    onSuccess({ joined, hasSalesToClaim }): void {
      showSuccess(t(joined ? 'join.done' : 'login.done'));
      const isOffered = hasSalesToClaim && (joined || from === START_PATH);
      leave(() => signedIn(isOffered ? CLAIM_SCREEN : undefined));
    },
  });

  async function submit(typed: { code: string; firstName: string; lastName: string }): Promise<void> {
    try {
      await login.mutateAsync({ ...typed, phone, state, language: currentLanguage() });
    } catch (error) {
      const refusal = errorResponseOf(error)?.refusal?.code;
      if (refusal) setCodeStands(refusal === 'auth.nameNeeded');
      if (refusal !== 'auth.nameNeeded') throw error;
      setIsNew(true);
    }
  }

  const form = useContractForm(isNew ? newcomerForm : codeForm, {
    defaultValues: { code: '', firstName: '', lastName: '' },
    onSubmit: submit,
  });
  const action = (
    <Submit busy={form.busy || login.isSuccess}>{t(isNew ? 'join.submit' : 'join.continue')}</Submit>
  );
  const hint = !isStopped && t('phone.codeHint', { phone: formatPhone(phone) });
  return (
    <Page title={t(isNew ? 'join.nameTitle' : 'join.codeTitle')} lead={isNew && t('join.nameLead')}>
      {isStopped && !codeStands && <UnsentNotice channel="sms" />}
      <Form form={form} actions={action}>
        {!codeStands && <CodeField hint={hint} autoFocus {...form.field('code')} />}
        {isNew && <NameFields field={form.field} autoFocus />}
      </Form>
      {codeStands ? (
        <OtherWay to="/privacy" label={t('register.privacy')} />
      ) : (
        <>
          <SandboxLink />
          <SendAgain phone={phone} />
          <Button variant="quiet" onClick={() => navigate(-1)}>
            {t('join.otherNumber')}
          </Button>
        </>
      )}
      <PasswordWay history={history} />
    </Page>
  );
}
