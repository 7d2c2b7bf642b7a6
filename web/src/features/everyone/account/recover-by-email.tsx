import { authApi } from '@tunlo/contracts/auth/api';
import { MailCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Form } from '../../../components/form.tsx';
import { Notice } from '../../../components/notice.tsx';
import { UnsentNotice } from '../../../components/unsent-notice.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import { useIsStopped } from '../../../lib/use-is-stopped.ts';
import { EmailField, NewPasswordFields, Submit } from './fields.tsx';
import { SandboxLink } from './links.tsx';
import { linkResetForm } from './schemas.ts';
import { useAccountForm } from './use-account-form.ts';
import { useResetEnding } from './use-reset-ending.ts';

function LinkNotice({ email }: { email: string }): ReactNode {
  const { t } = useTranslation('account');
  const isStopped = useIsStopped('email');
  if (isStopped === undefined) return null;
  if (isStopped) return <UnsentNotice channel="email" />;
  return (
    <Notice tone="good" icon={MailCheck} title={t('recover.linkSent')}>
      {t('recover.linkSentAdvice', { email })}
    </Notice>
  );
}

export function AskForLink(): ReactNode {
  const { t } = useTranslation('account');
  const send = trpc.account.sendResetLink.useMutation();
  const form = useContractForm(authApi.sendResetLink.input, {
    defaultValues: { email: '' },
    onSubmit: (typed) => send.mutateAsync(typed),
  });
  if (!send.isSuccess) {
    return (
      <Form form={form} actions={<Submit busy={form.busy}>{t('recover.sendLink')}</Submit>}>
        <EmailField {...form.field('email')} />
      </Form>
    );
  }
  return (
    <>
      <LinkNotice email={send.variables.email} />
      <SandboxLink />
      <Button variant="secondary" block onClick={send.reset}>
        {t('recover.askAgain')}
      </Button>
    </>
  );
}

export function ResetByLink({ link }: { link: { uidb64: string; token: string } }): ReactNode {
  const { t } = useTranslation('account');
  const reset = trpc.account.resetPasswordByLink.useMutation(useResetEnding());
  const form = useAccountForm(linkResetForm, {
    incomplete: 'auth.resetIncomplete',
    defaultValues: { newPassword: '', confirmPassword: '' },
    onSubmit: ({ newPassword }) => reset.mutateAsync({ ...link, newPassword }),
  });
  return (
    <Form form={form} actions={<Submit busy={form.busy}>{t('recover.submit')}</Submit>}>
      <NewPasswordFields field={form.field} />
    </Form>
  );
}
