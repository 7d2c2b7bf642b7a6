import { CircleCheck, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { Button, ButtonLink } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { ChoiceGroup, Radio } from '../../../components/choice.tsx';
import { Columns } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { SkeletonRows } from '../../../components/skeleton.tsx';
import type { PaymentOption } from './payment-choice.ts';
import type { PaymentState } from './use-payment.ts';

export function AddAccountLink({ variant }: { variant: 'quiet' | 'money' }): ReactNode {
  const { t } = useTranslation('selling');
  const { pathname } = useLocation();
  return (
    <ButtonLink
      to="/dashboard/payment"
      state={{ from: pathname }}
      variant={variant}
      icon={variant === 'quiet' ? Plus : undefined}
    >
      {t('payment.add')}
    </ButtonLink>
  );
}

function useOptionWords(): (option: PaymentOption) => { label: string; hint?: string } {
  const { t } = useTranslation('selling');
  return ({ choice, account }) => {
    if (choice.method === 'cash') return { label: t('payment.cash'), hint: t('payment.cashHint') };
    if (!account) return { label: t('payment.preferred'), hint: t('payment.accountsDown') };
    return { label: `${account.bankName} ${account.accountNumber}`, hint: account.accountName };
  };
}

export function PaymentChooser({
  payment,
  onConfirm,
}: {
  payment: PaymentState;
  onConfirm: () => void;
}): ReactNode {
  const { t } = useTranslation('selling');
  const wordsOf = useOptionWords();
  const { accounts, options, chosen, pick } = payment;
  const [confirmedKey, setConfirmedKey] = useState<string>();
  const confirmed = chosen !== undefined && chosen.key === confirmedKey;

  function toggle(): void {
    if (!chosen) return;
    pick(chosen.key);
    setConfirmedKey(confirmed ? undefined : chosen.key);
    if (!confirmed) onConfirm();
  }

  return (
    <Card title={t('payment.title')}>
      {accounts === 'loading' && <SkeletonRows count={1} />}
      {accounts === 'none' && <p className="muted">{t('payment.none')}</p>}
      {confirmed && (
        <Notice tone="good" icon={CircleCheck} title={wordsOf(chosen).label}>
          {wordsOf(chosen).hint}
        </Notice>
      )}
      {!confirmed && options.length > 0 && (
        <ChoiceGroup label={t('payment.choose')} hideLabel>
          {options.map((option) => (
            <Radio
              key={option.key}
              name="payment"
              checked={option === chosen}
              onChange={() => pick(option.key)}
              {...wordsOf(option)}
            />
          ))}
        </ChoiceGroup>
      )}
      <Columns>
        <Button variant="secondary" disabled={!chosen} onClick={toggle}>
          {t(confirmed ? 'payment.change' : 'payment.confirm')}
        </Button>
        <AddAccountLink variant="quiet" />
      </Columns>
    </Card>
  );
}
