import { loginCodeRequest } from '@tunlo/contracts/auth/forms';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Form } from '../../../components/form.tsx';
import { Page } from '../../../components/page.tsx';
import { PhoneField } from '../../../components/text-field.tsx';
import { currentLanguage } from '../../../lib/i18n.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import { Submit } from './fields.tsx';
import { JoinCodeStep } from './join-code-step.tsx';
import { PasswordWay } from './password-way.tsx';
import { type JoinHistory, useJoinHistory } from './use-join-history.ts';

function PhoneStep({ history }: { history: JoinHistory }): ReactNode {
  const { phone = '', showCodeStep } = history;
  const { t } = useTranslation('account');
  const send = trpc.session.sendLoginCode.useMutation({ onSuccess: (asked) => showCodeStep(asked.phone) });
  const form = useContractForm(loginCodeRequest.pick({ phone: true }), {
    defaultValues: { phone: formatPhone(phone) },
    onSubmit: (typed) => send.mutateAsync({ ...typed, language: currentLanguage() }),
  });
  return (
    <Page title={t('join.title')} lead={t('join.lead')}>
      <Form form={form} actions={<Submit busy={form.busy}>{t('phone.send')}</Submit>}>
        <PhoneField label={t('fields.phone')} autoFocus {...form.field('phone')} />
      </Form>
      <PasswordWay history={history} />
    </Page>
  );
}

/** Joins or logs in: which it is shows only after a right code. */
export function JoinScreen(): ReactNode {
  const history = useJoinHistory();
  return history.codeAsked ? <JoinCodeStep history={history} /> : <PhoneStep history={history} />;
}
