import { isBigMove } from '@tunlo/contracts/catalogue/price-list';
import type { Product } from '@tunlo/contracts/catalogue/product';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '../../../components/dialog.tsx';

type Question = { koboPerKg: number; answer: (sure: boolean) => void };

/** `isMeant` answers whether to save a price, asking the operator first if it looks like a slip. */
export function usePriceCheck({ names, koboPerKg: wasKoboPerKg }: Product): {
  isMeant: (koboPerKg: number | undefined) => Promise<boolean>;
  dialog: ReactNode;
} {
  const { t } = useTranslation('operator');
  const [question, setQuestion] = useState<Question>();

  function isMeant(koboPerKg: number | undefined): Promise<boolean> {
    if (koboPerKg === undefined || !isBigMove(wasKoboPerKg, koboPerKg)) return Promise.resolve(true);
    return new Promise<boolean>((answer) => setQuestion({ koboPerKg, answer })).finally(() =>
      setQuestion(undefined),
    );
  }

  if (!question) return { isMeant, dialog: null };
  const { koboPerKg, answer } = question;
  const times = Number((Math.max(koboPerKg, wasKoboPerKg) / Math.min(koboPerKg, wasKoboPerKg)).toFixed(1));
  const dialog = (
    <ConfirmDialog
      title={t('products.bigMove.title', { name: names.en, koboPerKg })}
      confirmLabel={t('products.bigMove.confirm')}
      onConfirm={() => answer(true)}
      onClose={() => answer(false)}
    >
      <p>{t(`products.bigMove.${koboPerKg > wasKoboPerKg ? 'up' : 'down'}`, { times, wasKoboPerKg })}</p>
    </ConfirmDialog>
  );
  return { isMeant, dialog };
}
