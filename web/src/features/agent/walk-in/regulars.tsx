import type { Regular } from '@tunlo/contracts/cart/views';
import { formatPhone } from '@tunlo/nigeria/phone-format';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { digitsOf } from './draft.ts';
import styles from './walk-in.module.css';

const MOST_SHOWN = 4;

interface RegularsProps {
  regulars: readonly Regular[];
  /** Any part of a number narrows them, and a whole one leaves none. */
  typed: string;
  onPick: (regular: Regular) => void;
}

export function Regulars({ regulars, typed, onPick }: RegularsProps): ReactNode {
  const { t } = useTranslation('walk-in');
  const digits = digitsOf(typed);
  const shown = regulars
    .filter(({ phone }: Regular) => digitsOf(phone).includes(digits) && digitsOf(phone) !== digits)
    .slice(0, MOST_SHOWN);
  if (shown.length === 0) return null;
  return (
    <fieldset className={styles.regulars}>
      <legend>{t('regulars.title')}</legend>
      {shown.map((regular: Regular) => (
        <button key={regular.phone} type="button" className={styles.regular} onClick={() => onPick(regular)}>
          <strong>{formatPhone(regular.phone)}</strong>{' '}
          <span className="muted">
            {regular.account?.holder ?? t('regulars.sales', { sales: regular.saleCount })}
          </span>
        </button>
      ))}
    </fieldset>
  );
}
