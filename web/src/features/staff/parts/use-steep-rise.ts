import type { SteepRise } from '@tunlo/contracts/cart/views';
import { useTranslation } from 'react-i18next';
import { useName } from '../../../lib/use-words.ts';

export function useSteepRise(): (rise: Omit<SteepRise, 'raisedByIds'>) => string {
  const { t } = useTranslation('operator');
  const nameOf = useName();
  return ({ names, storageOf, koboPerKg, wasKoboPerKg }) => {
    const storage = storageOf ? t('load.storageOf', { name: nameOf(storageOf) }) : t('load.storage');
    return t('load.steepRise', { name: names ? nameOf(names) : storage, koboPerKg, wasKoboPerKg });
  };
}
