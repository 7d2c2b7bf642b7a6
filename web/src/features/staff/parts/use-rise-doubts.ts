import { isBigMove } from '@tunlo/contracts/catalogue/price-list';
import { useTranslation } from 'react-i18next';

/** A limit or a bound that doubles may have a zero too many. Null is the default, or none. */
export function useRiseDoubts(wasKobo: number | null): (kobo: number | null) => string[] {
  const { t } = useTranslation('operator');
  return (kobo) =>
    wasKobo !== null && kobo !== null && kobo > wasKobo && isBigMove(wasKobo, kobo)
      ? [t('doubts.rise', { wasKobo, kobo })]
      : [];
}
