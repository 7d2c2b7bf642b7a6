import type { Product } from '@tunlo/contracts/catalogue/product';
import { GRAMS_PER_KG } from '@tunlo/units/weight';
import { Check, ShoppingBasket } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { ButtonLink, IconButton } from '../../../components/button.tsx';
import { useName } from '../../../lib/use-words.ts';
import type { BinAccess } from './bin-access.ts';
import { productPath } from './paths.ts';
import { PriceTag } from './price-tag.tsx';
import styles from './product-card.module.css';

interface ProductCardProps {
  product: Product;
  bin: BinAccess;
  /** On screen from the start, so its picture must not wait. */
  eager: boolean;
}

export function ProductCard({ product, bin, eager }: ProductCardProps): ReactNode {
  const { t } = useTranslation('catalogue');
  const name = useName()(product.names);
  const nameId = useId();
  const grams = bin.gramsOf(product.id);
  const path = productPath(product.id);
  return (
    <article className={styles.card} aria-labelledby={nameId} data-in-bin={grams !== undefined}>
      <img src={product.image} alt="" width={160} height={120} loading={eager ? 'eager' : 'lazy'} />
      <div className={styles.words}>
        <h3 id={nameId}>
          <Link to={path} className={styles.name}>
            {name}
          </Link>
        </h3>
        <PriceTag koboPerKg={product.koboPerKg} />
      </div>
      {grams !== undefined && (
        <p className={styles.inBin}>
          <Check size={14} aria-hidden />
          {t('card.inBin', { grams })}
        </p>
      )}
      <div className={styles.actions}>
        <ButtonLink to={path} aria-describedby={nameId}>
          {t('card.sell')}
        </ButtonLink>
        <IconButton
          variant="secondary"
          className={styles.add}
          icon={ShoppingBasket}
          label={t('card.add', { name })}
          onClick={() => bin.addToLine(product.id, GRAMS_PER_KG)}
        />
      </div>
    </article>
  );
}
