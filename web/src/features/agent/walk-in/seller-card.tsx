import type { Regular, WalkInTerms } from '@tunlo/contracts/cart/views';
import { languageNames, languages } from '@tunlo/contracts/languages';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../../components/card.tsx';
import { Checkbox } from '../../../components/choice.tsx';
import { Columns } from '../../../components/layout.tsx';
import { SelectField } from '../../../components/select-field.tsx';
import { PhoneField } from '../../../components/text-field.tsx';
import type { ContractForm } from '../../../lib/use-contract-form.ts';
import { Allowance } from './allowance.tsx';
import { blankSeller, type Seller } from './draft.ts';
import { Regulars } from './regulars.tsx';

const languageOptions = languages.map((value) => ({ value, label: languageNames[value] }));

export function SellerCard({
  form,
  regulars,
  terms: { noCodeLimitKobo: limitKobo, allowance },
  totalKobo,
}: {
  form: ContractForm<Seller, Seller>;
  regulars: readonly Regular[];
  terms: WalkInTerms;
  totalKobo: number;
}): ReactNode {
  const { t } = useTranslation('walk-in');
  const { phone: typed, noPhone } = form.watch();

  function pick({ phone, language, lastMethod, account }: Regular): void {
    form.reset({
      ...blankSeller(language),
      phone: formatPhone(phone),
      method: account ? lastMethod : 'cash',
    });
  }

  return (
    <Card title={t('seller.title')}>
      {!noPhone && (
        <Columns>
          <PhoneField
            label={t('seller.phone')}
            hint={t('seller.phoneHint')}
            autoComplete="off"
            {...form.field('phone')}
          />
          <SelectField label={t('seller.language')} options={languageOptions} {...form.field('language')} />
        </Columns>
      )}
      {!noPhone && <Regulars regulars={regulars} typed={typed} onPick={pick} />}
      <Checkbox
        label={t('seller.noPhone')}
        hint={noPhone && t('seller.noPhoneHint', { limitKobo })}
        {...form.field('noPhone')}
      />
      {noPhone && <Allowance allowance={allowance} totalKobo={totalKobo} />}
    </Card>
  );
}
