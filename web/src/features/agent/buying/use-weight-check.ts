import { isFarAbove } from '@tunlo/contracts/cart/limits';
import type { LineView } from '@tunlo/contracts/cart/views';
import { useTranslation } from 'react-i18next';
import { useConfirm } from '../../../components/confirm.tsx';

type Declared = Pick<LineView, 'declaredGrams'>;

/** Answers whether to go on with a weight, asking the agent first if it looks like a slip from `shownGrams`. */
type CheckWeight = (declared: Declared, grams: number, shownGrams: number) => Promise<boolean>;

/** Stepping on from a weight that they have confirmed is no new surprise. */
export function isSlip({ declaredGrams }: Declared, grams: number, shownGrams: number): boolean {
  return isFarAbove(grams, declaredGrams) && isFarAbove(grams, shownGrams);
}

export function useWeightCheck(): CheckWeight {
  const { t } = useTranslation('buying');
  const confirm = useConfirm();
  return async ({ declaredGrams }, grams, shownGrams) =>
    !isSlip({ declaredGrams }, grams, shownGrams) ||
    confirm({
      title: t('far.title', { grams }),
      advice: t('far.advice', { declaredGrams }),
      confirmLabel: t('far.confirm'),
    });
}
