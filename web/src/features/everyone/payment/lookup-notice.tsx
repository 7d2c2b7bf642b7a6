import { failsCheckDigit, parseAccountNumber } from '@tunlo/nigeria/account-number';
import { parseBank } from '@tunlo/nigeria/banks';
import { phrase } from '@tunlo/units/phrase';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../components/notice.tsx';
import type { Lookup } from '../../../lib/use-account-lookup.ts';
import { usePhrase } from '../../../lib/use-words.ts';

export function LookupNotice({ lookup }: { lookup: Lookup }): ReactNode {
  const { t } = useTranslation('payment');
  switch (lookup.status) {
    case 'incomplete':
      return null;
    case 'asking':
      return <Notice tone="waiting">{t('add.looking')}</Notice>;
    case 'unanswered':
      return <Notice>{t('add.unknown')}</Notice>;
    case 'refused':
      return <Notice tone="bad">{lookup.message}</Notice>;
    case 'found':
      return (
        <Notice tone="good" title={lookup.accountName}>
          {t('add.found')}
        </Notice>
      );
  }
}

/** Worked out on the phone, so that it warns even when the bank cannot be asked. It never stops the form. */
export function CheckDigitWarning(typed: { bank: string; accountNumber: string }): ReactNode {
  const say = usePhrase();
  const bank = parseBank(typed.bank);
  const number = parseAccountNumber(typed.accountNumber);
  if (!bank.ok || !number.ok || !failsCheckDigit(bank.value, number.value)) return null;
  return (
    <Notice tone="waiting" icon={TriangleAlert}>
      {say(phrase('nigeria.accountNumberDoubtful'))}
    </Notice>
  );
}
