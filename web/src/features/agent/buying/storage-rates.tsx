import type { BinSummary } from '@tunlo/contracts/cart/views';
import type { Names } from '@tunlo/contracts/languages';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { trpc } from '../../../lib/trpc.ts';
import { useName } from '../../../lib/use-words.ts';

type Material = { names: Names; storageKoboPerKg?: number };

/** Those of these materials that have a storage rate of their own, in words. Empty if none has. */
function useOwnRates(materials: readonly Material[]): string {
  const { t } = useTranslation('buying');
  const nameOf = useName();
  return materials
    .flatMap(({ names, storageKoboPerKg: koboPerKg }) =>
      koboPerKg === undefined ? [] : t('product.option', { name: nameOf(names), koboPerKg }),
    )
    .join(', ');
}

/** What storage pays today: the default, and every exception to it. */
export function useStorageTerms(storageKoboPerKg: number | undefined): string | undefined {
  const { t } = useTranslation('buying');
  const products = trpc.catalogue.list.useQuery().data;
  const rates = useOwnRates(products?.filter((each) => each.storageKoboPerKg !== storageKoboPerKg) ?? []);
  if (storageKoboPerKg === undefined || !products) return undefined;
  return rates
    ? t('pending.storageExcept', { storageKoboPerKg, rates })
    : t('pending.storage', { storageKoboPerKg });
}

/** Explains a profit that is not the bin's weight at the default rate. */
export function OwnStorageRates({ bin }: { bin: BinSummary }): ReactNode {
  const { t } = useTranslation('buying');
  const rates = useOwnRates(bin.lines);
  return rates && <p className="muted">{t('validate.ownStorage', { rates })}</p>;
}
