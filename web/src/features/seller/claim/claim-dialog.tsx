import { isOtherPhone, profileEdit, withPasswordForNewPhone } from '@tunlo/contracts/auth/forms';
import { claimForm } from '@tunlo/contracts/cart/walk-in-api';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { DemoLink } from '../../../components/demo-link.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { PhonePasswordField } from '../../../components/phone-password-field.tsx';
import { PhoneField, TextField } from '../../../components/text-field.tsx';
import { UnsentNotice } from '../../../components/unsent-notice.tsx';
import { showSuccess } from '../../../lib/toast.ts';
import { trpc } from '../../../lib/trpc.ts';
import { useContractForm } from '../../../lib/use-contract-form.ts';

const phoneForm = claimForm.pick({ phone: true }).extend({ password: profileEdit.shape.password });
const proofForm = claimForm.omit({ phone: true });

type Asked = { phone: string; sent: boolean };

interface StepProps {
  phone: string;
  onClose: () => void;
}

function PhoneStep({ phone, onAsked, onClose }: StepProps & { onAsked: (asked: Asked) => void }): ReactNode {
  const { t } = useTranslation('walk-in');
  const send = trpc.account.sendPhoneCode.useMutation({ onSuccess: (asked) => onAsked(asked) });
  const own = trpc.account.profile.useQuery().data?.phone;
  const form = useContractForm(withPasswordForNewPhone(phoneForm, own), {
    defaultValues: { phone: formatPhone(phone), password: '' },
    onSubmit: (typed) => send.mutateAsync(typed),
  });
  return (
    <FormDialog title={t('claim.open')} submitLabel={t('claim.send')} form={form} onClose={onClose}>
      <PhoneField label={t('claim.phone')} hint={t('claim.phoneHint')} {...form.field('phone')} />
      {isOtherPhone(form.watch('phone'), own) && <PhonePasswordField {...form.field('password')} />}
    </FormDialog>
  );
}

function useClaimed(onClose: () => void): (claimed: { count: number }) => Promise<void> {
  const { t } = useTranslation('walk-in');
  const utils = trpc.useUtils();
  return async ({ count }) => {
    await utils.bin.history.invalidate();
    onClose();
    void utils.walkIn.hasSalesToClaim.invalidate();
    showSuccess(count > 0 ? t('claim.done', { count }) : t('claim.nothingNew'));
  };
}

function ReceiptNumberField(bound: Omit<ComponentProps<typeof TextField>, 'label'>): ReactNode {
  const { t } = useTranslation('walk-in');
  return (
    <TextField
      label={t('claim.number')}
      hint={t('claim.numberHint')}
      autoCapitalize="characters"
      autoComplete="off"
      spellCheck={false}
      {...bound}
    />
  );
}

/** For sales from the account's own number, which is proved already. */
function OwnSalesStep({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation('walk-in');
  const claim = trpc.walkIn.claimOwn.useMutation({ onSuccess: useClaimed(onClose) });
  const form = useContractForm(claimForm.pick({ number: true }), {
    defaultValues: { number: '' },
    onSubmit: (typed) => claim.mutateAsync(typed),
  });
  return (
    <FormDialog title={t('claim.open')} submitLabel={t('claim.submit')} form={form} onClose={onClose}>
      <p>{t('claim.found')}</p>
      <ReceiptNumberField {...form.field('number')} />
    </FormDialog>
  );
}

function ProofStep({ phone, sent, onBack, onClose }: StepProps & Asked & { onBack: () => void }): ReactNode {
  const { t } = useTranslation('walk-in');
  const claim = trpc.walkIn.claim.useMutation({ onSuccess: useClaimed(onClose) });
  const form = useContractForm(proofForm, {
    defaultValues: { code: '', number: '' },
    onSubmit: (typed) => claim.mutateAsync({ ...typed, phone }),
  });
  return (
    <FormDialog title={t('claim.open')} submitLabel={t('claim.submit')} form={form} onClose={onClose}>
      {!sent && <UnsentNotice channel="sms" />}
      <TextField
        label={t('claim.code')}
        hint={sent && t('claim.sent', { phone: formatPhone(phone) })}
        inputMode="numeric"
        autoComplete="one-time-code"
        {...form.field('code')}
      />
      <DemoLink />
      <ReceiptNumberField {...form.field('number')} />
      <Button variant="quiet" onClick={onBack}>
        {t('claim.sendAgain')}
      </Button>
    </FormDialog>
  );
}

export function ClaimDialog({
  isOwnPhone,
  onClose,
}: {
  isOwnPhone: boolean;
  onClose: () => void;
}): ReactNode {
  const [{ phone, sent }, setStep] = useState<{ phone: string; sent?: boolean }>({ phone: '' });
  if (isOwnPhone) return <OwnSalesStep onClose={onClose} />;
  if (sent === undefined) return <PhoneStep phone={phone} onAsked={setStep} onClose={onClose} />;
  return <ProofStep phone={phone} sent={sent} onBack={() => setStep({ phone })} onClose={onClose} />;
}
