import type { WalkInAccount } from '@tunlo/contracts/cart/views';
import type { TransferTerms } from '@tunlo/contracts/settlement/walk-ins';
import { phrase } from '@tunlo/units/phrase';
import { Landmark } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { BankField } from '../../../components/bank-field.tsx';
import { Card } from '../../../components/card.tsx';
import { Checkbox, ChoiceGroup, Radio } from '../../../components/choice.tsx';
import { Columns } from '../../../components/layout.tsx';
import { Notice } from '../../../components/notice.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { useAccountLookup } from '../../../lib/use-account-lookup.ts';
import type { ContractForm } from '../../../lib/use-contract-form.ts';
import { usePhrase } from '../../../lib/use-words.ts';
import type { Seller } from './draft.ts';

type SellerForm = ContractForm<Seller, Seller>;

export function AccountNotice({
  account,
  children,
}: {
  account: WalkInAccount;
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation('walk-in');
  return (
    <Notice icon={Landmark} title={account.holder}>
      <p>{t('pay.account', { replace: account })}</p>
      {children}
    </Notice>
  );
}

function AccountFields({ form }: { form: SellerForm }): ReactNode {
  const { t } = useTranslation('walk-in');
  const { t: payment } = useTranslation('payment');
  const { bank, accountNumber } = form.watch();
  const lookup = useAccountLookup(bank, accountNumber);
  const number = form.field('accountNumber');
  return (
    <>
      <BankField value={bank} onFound={(name) => form.setValue('bank', name)} {...form.field('bank')} />
      <TextField
        label={payment('accounts.number')}
        hint={payment('add.numberHint')}
        inputMode="numeric"
        autoComplete="off"
        {...number}
      />
      {lookup.status === 'asking' && <Notice tone="waiting">{payment('add.looking')}</Notice>}
      {!number.error && lookup.status === 'refused' && <Notice tone="bad">{lookup.message}</Notice>}
      {!number.error && lookup.status === 'found' && (
        <Notice tone="good" title={lookup.accountName}>
          {t('pay.readOut')}
        </Notice>
      )}
    </>
  );
}

/** Why the server would refuse this sum, while there is still time to choose cash. */
export function TransferObstacle({
  terms,
  totalKobo,
}: {
  terms: TransferTerms;
  totalKobo: number;
}): ReactNode {
  const say = usePhrase();
  const { minimumKobo, roomKobo } = terms;
  if (Math.max(totalKobo, minimumKobo) > roomKobo)
    return <Notice tone="waiting">{say(phrase('settlement.noRoom', { roomKobo }))}</Notice>;
  if (totalKobo > 0 && totalKobo < minimumKobo)
    return <Notice tone="waiting">{say(phrase('cart.transferTooSmall', { minimumKobo }))}</Notice>;
  return null;
}

interface PaymentCardProps {
  form: SellerForm;
  /** The account that the phone was last paid into. */
  kept: WalkInAccount | null;
}

export function PaymentCard({ form, kept }: PaymentCardProps): ReactNode {
  const { t } = useTranslation('walk-in');
  const { method, anotherAccount } = form.watch();
  const isTyped = !kept || anotherAccount;
  const ownAccount = !isTyped && form.errorOf('accountNumber');
  return (
    <Card>
      <ChoiceGroup label={t('pay.title')}>
        <Columns>
          <Radio label={t('pay.cash')} value="cash" {...form.register('method')} />
          <Radio
            label={t('pay.transfer')}
            hint={t('pay.transferHint')}
            value="transfer"
            {...form.register('method')}
          />
        </Columns>
      </ChoiceGroup>
      {method === 'transfer' && (
        <>
          {!isTyped && <AccountNotice account={kept} />}
          {ownAccount && <Notice tone="bad">{ownAccount}</Notice>}
          {kept && <Checkbox label={t('pay.another')} {...form.field('anotherAccount')} />}
          {isTyped && <AccountFields form={form} />}
        </>
      )}
    </Card>
  );
}
