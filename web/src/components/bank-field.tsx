import { searchProducts } from '@tunlo/contracts/catalogue/search';
import { type Bank, banks as builtInBanks, otherNamesOf } from '@tunlo/nigeria/banks';
import { HOUR_MS } from '@tunlo/units/time';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../lib/trpc.ts';
import { SelectField } from './select-field.tsx';
import { TextField } from './text-field.tsx';

/** Banks are found as products are, with spelling forgiven. */
function namesFound(banks: readonly Bank[], search: string): string[] {
  const searchable = banks.map((bank: Bank) => ({
    names: { en: bank.name },
    searchWords: otherNamesOf(bank),
  }));
  return searchProducts(searchable, search).map(({ names }): string => names.en);
}

interface BankFieldProps extends Omit<ComponentProps<typeof SelectField>, 'label' | 'options'> {
  value: string;
  /** Called with the one bank that a search leaves, or with '' if it leaves several or none. */
  onFound: (name: string) => void;
}

export function BankField({ onFound, ...select }: BankFieldProps): ReactNode {
  const { t } = useTranslation('payment');
  const query = trpc.payment.banks.useQuery(undefined, { staleTime: HOUR_MS });
  const banks = query.data ?? builtInBanks;
  const [search, setSearch] = useState('');
  const found = namesFound(banks, search);
  const isChosenMissing = select.value !== '' && !found.includes(select.value);

  function find(typed: string): void {
    setSearch(typed);
    if (typed.trim() === '') return;
    const [first = '', second] = namesFound(banks, typed);
    onFound(second === undefined ? first : '');
  }

  function hint(): string | false {
    if (search.trim() === '') return false;
    if (found.length > 0) return t('add.banksFound', { found: found.length });
    return t(query.data ? 'add.noBankFound' : 'add.someBanksOnly');
  }

  return (
    <>
      <TextField
        label={t('add.findBank')}
        type="search"
        autoComplete="off"
        maxLength={60}
        value={search}
        onChange={({ target }) => find(target.value)}
        // Enter would send the form around it, which is still empty.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <SelectField
        label={t('accounts.bank')}
        placeholder={t('add.chooseBank')}
        hint={hint()}
        options={isChosenMissing ? [select.value, ...found] : found}
        {...select}
      />
    </>
  );
}
