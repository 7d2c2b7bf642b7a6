import { notesOn, type Standing } from '@tunlo/contracts/cart/money';
import type { Phrase } from '@tunlo/units/phrase';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePhrase } from '../lib/use-words.ts';
import { Money } from './figures.tsx';
import styles from './money-notes.module.css';

/** A small line under a badge or a figure. */
export function Note({ children }: { children: ReactNode }): ReactNode {
  return <span className={styles.note}>{children}</span>;
}

/** What was paid, is owed and was withheld, wherever that is not simply the sum agreed. */
export function useMoneyNotes(): (money: Standing) => string {
  const say = usePhrase();
  return (money: Standing): string =>
    notesOn(money)
      .map((note: Phrase): string => say(note))
      .join(' ');
}

export function MoneyNotes({ money }: { money: Standing }): ReactNode {
  const notes = useMoneyNotes()(money);
  return notes && <Note>{notes}</Note>;
}

/** A row's part of the total above it. A sum that has no part in that is struck out. */
export function CountedMoney({ kobo, agreedKobo }: { kobo: number; agreedKobo: number }): ReactNode {
  const { t } = useTranslation('common');
  if (kobo > 0 || agreedKobo === 0) return <Money kobo={kobo} />;
  return (
    <>
      <s>
        <Money kobo={agreedKobo} />
      </s>
      <Note>{t('notCounted')}</Note>
    </>
  );
}
