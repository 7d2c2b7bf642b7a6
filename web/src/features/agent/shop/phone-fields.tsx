import { isOtherPhone } from '@tunlo/contracts/auth/forms';
import { parsePhone } from '@tunlo/nigeria/phone';
import { MessageSquareText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { PhonePasswordField } from '../../../components/phone-password-field.tsx';
import { PhoneField, TextField } from '../../../components/text-field.tsx';
import { UnsentNotice } from '../../../components/unsent-notice.tsx';
import { errorResponseOf } from '../../../lib/errors.ts';
import { showErrorAs, showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { usePhrase } from '../../../lib/use-words.ts';
import type { AgentForm } from './typed-details.ts';

/** `provedPhone` is the agent's present number, which needs no code. */
export function PhoneFields({ form, provedPhone }: { form: AgentForm; provedPhone?: string }): ReactNode {
  const { t } = useTranslation('agents');
  const say = usePhrase();
  const phone = parsePhone(form.watch('phoneNumber'));
  const needsCode = !phone.ok || phone.value !== provedPhone;
  const own = trpc.account.profile.useQuery(undefined, { enabled: needsCode }).data?.phone;
  const needsPassword = isOtherPhone(form.watch('phoneNumber'), own);
  const [password, setPassword] = useState<{ typed: string; error?: string }>({ typed: '' });
  const send = trpc.account.sendPhoneCode.useMutation({
    onSuccess: ({ sent }) => {
      if (sent) showSuccess(t('form.codeSent'));
      form.setFocus('confirmationCode');
    },
    onError(failure: unknown): void {
      const [error] = errorResponseOf(failure)?.fields?.password ?? [];
      if (error) setPassword({ typed: password.typed, error });
      else showErrorAs(t('form.codeFailed'))(failure);
    },
  });

  function sendCode(): void {
    form.clearErrors('phoneNumber');
    if (!phone.ok) form.setError('phoneNumber', { message: say(phone.problem) }, { shouldFocus: true });
    else if (!needsPassword) send.mutate({ phone: phone.value });
    else if (password.typed) send.mutate({ phone: phone.value, password: password.typed });
    else setPassword({ typed: '', error: say({ code: 'auth.passwordNeededForPhone' }) });
  }

  return (
    <Card title={t('form.phoneTitle')}>
      <PhoneField
        label={t('form.phone')}
        hint={needsCode && t('form.phoneHint')}
        {...form.field('phoneNumber')}
      />
      {needsCode && (
        <>
          {needsPassword && (
            <PhonePasswordField
              value={password.typed}
              error={password.error}
              onChange={({ target }) => setPassword({ typed: target.value })}
            />
          )}
          <Button variant="secondary" icon={MessageSquareText} busy={send.isPending} onClick={sendCode}>
            {t(send.isSuccess ? 'form.sendAgain' : 'form.sendCode')}
          </Button>
          {send.data?.sent === false && <UnsentNotice channel="sms" />}
          <TextField
            label={t('form.code')}
            hint={t('form.codeHint')}
            inputMode="numeric"
            autoComplete="one-time-code"
            {...form.field('confirmationCode')}
          />
        </>
      )}
    </Card>
  );
}
