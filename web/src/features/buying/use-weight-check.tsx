import { isFarAbove } from '@tunlo/contracts/cart/limits';
import type { LineView } from '@tunlo/contracts/cart/views';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { ConfirmDialog } from '../../components/dialog.tsx';

/** Answers whether to go on with a weight, asking the agent first if it looks like a slip from `shownGrams`. */
export type CheckWeight = (line: LineView, grams: number, shownGrams: number) => Promise<boolean>;

type Question = { grams: number; declaredGrams: number | null; resolve: (sure: boolean) => void };

/** Stepping on from a weight that they have confirmed is no new surprise. */
export function isSlip({ declaredGrams }: LineView, grams: number, shownGrams: number): boolean {
  return isFarAbove(grams, declaredGrams) && isFarAbove(grams, shownGrams);
}

export function useWeightCheck(): { check: CheckWeight; dialog: ReactNode } {
  const { t } = useTranslation('buying');
  const [question, setQuestion] = useState<Question>();

  async function check(line: LineView, grams: number, shownGrams: number): Promise<boolean> {
    if (!isSlip(line, grams, shownGrams)) return true;
    const { declaredGrams } = line;
    const sure = await new Promise<boolean>((resolve) => setQuestion({ grams, declaredGrams, resolve }));
    setQuestion(undefined);
    return sure;
  }

  const dialog = question && (
    <ConfirmDialog
      title={t('far.title', { grams: question.grams })}
      confirmLabel={t('far.confirm')}
      onConfirm={() => question.resolve(true)}
      onClose={() => question.resolve(false)}
    >
      <p>{t('far.advice', { declaredGrams: question.declaredGrams })}</p>
    </ConfirmDialog>
  );
  return { check, dialog };
}
