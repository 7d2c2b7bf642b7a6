import { loginCodeRequest } from '@tunlo/contracts/auth/forms';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { Form } from '../../../components/form.tsx';
import { Page } from '../../../components/page.tsx';
import { PhoneField } from '../../../components/text-field.tsx';
import { currentLanguage } from '../../../lib/i18n.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useContractForm } from '../../../lib/use-contract-form.ts';
import { Submit } from './fields.tsx';
import { JoinCodeStep } from './join-code-step.tsx';
import { OtherWay } from './links.tsx';

/** Kept in the history, since a cheap phone may reload the page while its owner reads the SMS. */
type Progress = { phone?: string; codeAsked?: boolean };

function PhoneStep({ phone, onAsked }: { phone: string; onAsked: (phone: string) => unknown }): ReactNode {
  const { t } = useTranslation('account');
  const send = trpc.session.sendLoginCode.useMutation({ onSuccess: (asked) => onAsked(asked.phone) });
  const form = useContractForm(loginCodeRequest.pick({ phone: true }), {
    defaultValues: { phone: formatPhone(phone) },
    onSubmit: (typed) => send.mutateAsync({ ...typed, language: currentLanguage() }),
  });
  return (
    <Page title={t('join.title')} lead={t('join.lead')}>
      <Form form={form} actions={<Submit busy={form.busy}>{t('phone.send')}</Submit>}>
        <PhoneField label={t('fields.phone')} autoFocus {...form.field('phone')} />
      </Form>
      <OtherWay to="/login" label={t('join.usePassword')} />
    </Page>
  );
}

/** Joins or logs in: which it is shows only after a right code. */
export function JoinScreen(): ReactNode {
  const navigate = useNavigate();
  const { state } = useLocation();
  const { phone = '', codeAsked }: Progress = state ?? {};

  async function showCodeStep(to: string): Promise<void> {
    // So that Back finds the number as it was typed.
    await navigate('/join', { replace: true, state: { ...state, phone: to } });
    await navigate('/join', { state: { ...state, phone: to, codeAsked: true } });
  }

  if (codeAsked) return <JoinCodeStep phone={phone} onBack={() => navigate(-1)} />;
  return <PhoneStep phone={phone} onAsked={showCodeStep} />;
}
