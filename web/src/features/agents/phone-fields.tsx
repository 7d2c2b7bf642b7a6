import { parsePhone } from '@tunlo/nigeria/phone';
import { MessageSquareText } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { Card } from '../../components/card.tsx';
import { PhoneField, TextField } from '../../components/text-field.tsx';
import { showErrorAs, showSuccess } from '../../lib/toast.ts';
import { trpc } from '../../lib/trpc.ts';
import { usePhrase } from '../../lib/use-words.ts';
import type { AgentForm } from './typed-details.ts';

/** `provedPhone` is the agent's present number, which needs no code. */
export function PhoneFields({ form, provedPhone }: { form: AgentForm; provedPhone?: string }): ReactNode {
  const { t } = useTranslation('agents');
  const say = usePhrase();
  const phone = parsePhone(form.watch('phoneNumber'));
  const needsCode = !phone.ok || phone.value !== provedPhone;
  const send = trpc.account.sendPhoneCode.useMutation({
    onSuccess: () => {
      showSuccess(t('form.codeSent'));
      form.setFocus('confirmationCode');
    },
    onError: showErrorAs(t('form.codeFailed')),
  });

  function sendCode(): void {
    form.clearErrors('phoneNumber');
    if (phone.ok) send.mutate({ phone: phone.value });
    else form.setError('phoneNumber', { message: say(phone.problem) }, { shouldFocus: true });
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
          <Button variant="secondary" icon={MessageSquareText} busy={send.isPending} onClick={sendCode}>
            {t(send.isSuccess ? 'form.sendAgain' : 'form.sendCode')}
          </Button>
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
