import { authApi } from '@tunlo/contracts/auth/api';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import { MessageSquareText } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Form } from '../../../components/form.tsx';
import { Row } from '../../../components/layout.tsx';
import { UnsentNotice } from '../../../components/unsent-notice.tsx';
import { showErrorAs, showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import { CodeField } from './fields.tsx';
import { SandboxLink } from './links.tsx';

type CodeFormProps = { phone: string; sent: boolean; resend: ReactNode };

export function CodeForm({ phone, sent, resend }: CodeFormProps): ReactNode {
  const { t } = useTranslation('account');
  const utils = trpc.useUtils();
  const prove = trpc.account.provePhone.useMutation({
    onSuccess(): Promise<void> {
      showSuccess(t('phone.done'));
      return utils.account.profile.invalidate();
    },
  });
  const form = useContractForm(authApi.provePhone.input, {
    defaultValues: { phone, code: '' },
    onSubmit: (typed) => prove.mutateAsync(typed),
  });
  const actions = (
    <Row>
      <Button type="submit" busy={form.busy}>
        {t('phone.submit')}
      </Button>
      {resend}
    </Row>
  );
  return (
    <Form form={form} actions={actions}>
      {!sent && <UnsentNotice channel="sms" />}
      <CodeField hint={sent && t('phone.codeHint', { phone: formatPhone(phone) })} {...form.field('code')} />
      <SandboxLink />
    </Form>
  );
}

/** Give it the number as its `key`, so that a new number starts afresh. */
export function ProvePhoneCard({ phone }: { phone: string }): ReactNode {
  const { t } = useTranslation('account');
  const [asked, setAsked] = useState<{ sent: boolean }>();
  const send = trpc.account.sendPhoneCode.useMutation({
    onSuccess({ sent }): void {
      setAsked({ sent });
      if (sent) showSuccess(t('phone.sent'));
    },
    onError: showErrorAs(t('phone.sendFailed')),
  });
  const sendButton = (
    <Button
      variant="secondary"
      icon={MessageSquareText}
      busy={send.isPending}
      onClick={() => send.mutate({ phone })}
    >
      {t(asked ? 'phone.sendAgain' : 'phone.send')}
    </Button>
  );
  return (
    <Card title={t('phone.title')}>
      {asked ? (
        <CodeForm phone={phone} sent={asked.sent} resend={sendButton} />
      ) : (
        <>
          <p>{t('phone.why', { phone: formatPhone(phone) })}</p>
          <Row>{sendButton}</Row>
        </>
      )}
    </Card>
  );
}
