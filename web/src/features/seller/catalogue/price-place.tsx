import { statesPriced } from '@tunlo/contracts/catalogue/prices';
import type { Product } from '@tunlo/contracts/catalogue/product';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePriceState } from '../../../lib/use-prices.ts';

/** Says whose prices these are, if they are not the same everywhere. */
export function PricePlace({ products }: { products: readonly Product[] }): ReactNode {
  const { t } = useTranslation('catalogue');
  const state = usePriceState();
  if (statesPriced(...products).length === 0) return null;
  return <p className="muted">{state ? t('price.inState', { state }) : t('price.byState')}</p>;
}
