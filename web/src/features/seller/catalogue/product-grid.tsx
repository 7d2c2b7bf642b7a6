import type { Product } from '@tunlo/contracts/catalogue/product';
import { type ReactNode, useDeferredValue, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../components/button.tsx';
import { SkeletonCards } from '../../../components/skeleton.tsx';
import { PRODUCTS_IN_VIEW } from '../../../lib/first-view.ts';
import type { BinAccess } from './bin-access.ts';
import { ProductCard } from './product-card.tsx';
import styles from './product-grid.module.css';

/** As many cards as a cheap phone draws without a stutter. */
const CARDS_AT_A_TIME = 48;

export function ProductGrid({ products, bin }: { products: Product[]; bin: BinAccess }): ReactNode {
  const { t } = useTranslation('common');
  const [shown, setShown] = useState(CARDS_AT_A_TIME);
  // The cards in view are drawn first, and the rest in slices after them.
  const drawn = useDeferredValue(shown, PRODUCTS_IN_VIEW);
  return (
    <>
      <div className={styles.grid}>
        {products.slice(0, drawn).map((product, place) => (
          <ProductCard key={product.id} product={product} bin={bin} eager={place < PRODUCTS_IN_VIEW} />
        ))}
      </div>
      {products.length > shown && (
        <Button variant="secondary" onClick={() => setShown(shown + CARDS_AT_A_TIME)}>
          {t('loadMore')}
        </Button>
      )}
    </>
  );
}

export function ProductGridSkeleton(): ReactNode {
  return <SkeletonCards className={styles.grid} />;
}
