import type { OwnRateChange } from '@tunlo/contracts/catalogue/price-list';
import { useTranslation } from 'react-i18next';

/** A change to a state's price or a storage rate, in a sentence. */
export function useRateWords(): (change: OwnRateChange) => string {
  const { t } = useTranslation('operator');
  return ({ state, wasKoboPerKg, koboPerKg, generalKoboPerKg }) => {
    const kind = state ? 'state' : 'storage';
    const worded = (kobo: number | null): string =>
      kobo === null
        ? t(`products.rateChange.${kind}None`, { generalKoboPerKg })
        : t('products.rateChange.perKg', { kobo });
    return t(`products.rateChange.${kind}`, { state, was: worded(wasKoboPerKg), now: worded(koboPerKg) });
  };
}
