import type { Product } from '@tunlo/contracts/catalogue/product';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../components/button.tsx';
import { SkeletonCards } from '../../components/skeleton.tsx';
import type { BinAccess } from './bin-access.ts';
import { ProductCard } from './product-card.tsx';
import styles from './product-grid.module.css';

/** As many cards as a cheap phone draws without a stutter. */
const CARDS_AT_A_TIME = 48;
const EAGER_CARDS = 6;

export function ProductGrid({ products, bin }: { products: Product[]; bin: BinAccess }): ReactNode {
  const { t } = useTranslation('common');
  const [shown, setShown] = useState(CARDS_AT_A_TIME);
  return (
    <>
      <div className={styles.grid}>
        {products.slice(0, shown).map((product, place) => (
          <ProductCard key={product.id} product={product} bin={bin} eager={place < EAGER_CARDS} />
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
