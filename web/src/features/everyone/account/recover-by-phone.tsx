import { authApi } from '@tunlo/contracts/auth/api';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import { MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Form } from '../../../components/form.tsx';
import { Notice } from '../../../components/notice.tsx';
import { PhoneField } from '../../../components/text-field.tsx';
import { UnsentNotice } from '../../../components/unsent-notice.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import { useIsStopped } from '../../../lib/use-is-stopped.ts';
import { CodeField, NewPasswordFields, Submit } from './fields.tsx';
import { SandboxLink } from './links.tsx';
import { codeResetForm } from './schemas.ts';
import { useAccountForm } from './use-account-form.ts';
import { useResetEnding } from './use-reset-ending.ts';

function ResetByCode({ phone, onAskAgain }: { phone: string; onAskAgain: () => void }): ReactNode {
  const { t } = useTranslation('account');
  const isStopped = useIsStopped('sms');
  const reset = trpc.account.resetPasswordByCode.useMutation(useResetEnding());
  const form = useAccountForm(codeResetForm, {
    incomplete: 'auth.resetIncomplete',
    defaultValues: { code: '', newPassword: '', confirmPassword: '' },
    onSubmit: ({ code, newPassword }) => reset.mutateAsync({ phone, code, newPassword }),
  });
  return (
    <>
      {isStopped && <UnsentNotice channel="sms" />}
      {isStopped === false && (
        <Notice tone="good" icon={MessageSquareText}>
          {t('recover.codeSentAdvice', { phone: formatPhone(phone) })}
        </Notice>
      )}
      <SandboxLink />
      <Form form={form} actions={<Submit busy={form.busy}>{t('recover.submit')}</Submit>}>
        <CodeField {...form.field('code')} />
        <NewPasswordFields field={form.field} />
      </Form>
      <Button variant="secondary" block onClick={onAskAgain}>
        {t('phone.sendAgain')}
      </Button>
    </>
  );
}

export function RecoverByPhone(): ReactNode {
  const { t } = useTranslation('account');
  const send = trpc.account.sendResetCode.useMutation();
  const form = useContractForm(authApi.sendResetCode.input, {
    defaultValues: { phone: '' },
    onSubmit: (typed) => send.mutateAsync(typed),
  });
  if (send.isSuccess) return <ResetByCode phone={send.variables.phone} onAskAgain={send.reset} />;
  return (
    <Form form={form} actions={<Submit busy={form.busy}>{t('phone.send')}</Submit>}>
      <PhoneField label={t('fields.phone')} {...form.field('phone')} />
    </Form>
  );
}
