import { newcomerName, phoneCredentials } from '@tunlo/contracts/auth/forms';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Form } from '../../../components/form.tsx';
import { Page } from '../../../components/page.tsx';
import { UnsentNotice } from '../../../components/unsent-notice.tsx';
import { errorResponseOf } from '../../../lib/errors.ts';
import { currentLanguage } from '../../../lib/i18n.ts';
import { useUserChange } from '../../../lib/session.ts';
import { showErrorAs, showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import { useIsStopped } from '../../../lib/use-is-stopped.ts';
import { CodeField, NameFields, Submit } from './fields.tsx';
import { OtherWay, SandboxLink } from './links.tsx';

const CLAIM_PATH = '/dashboard/sell_history?claim';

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
export function JoinCodeStep({ phone, onBack }: { phone: string; onBack: () => void }): ReactNode {
  const { t } = useTranslation('account');
  const { signedIn } = useUserChange();
  const isStopped = useIsStopped('sms');
  const [isNew, setIsNew] = useState(false);
  /** A code can expire while the name is typed. Its field then comes back, and the name stays. */
  const [codeStands, setCodeStands] = useState(false);
  const login = trpc.session.loginByPhone.useMutation({
    onSuccess({ joined, hasSalesToClaim }): void {
      showSuccess(t(joined ? 'join.done' : 'login.done'));
      signedIn(hasSalesToClaim ? CLAIM_PATH : undefined);
    },
  });

  async function submit(typed: { code: string; firstName: string; lastName: string }): Promise<void> {
    try {
      await login.mutateAsync({ ...typed, phone, language: currentLanguage() });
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
          <Button variant="quiet" onClick={onBack}>
            {t('join.otherNumber')}
          </Button>
        </>
      )}
      <OtherWay to="/login" label={t('join.usePassword')} />
    </Page>
  );
}
