import type { LineView } from '@tunlo/contracts/cart/views';
import type { ReactNode } from 'react';
import { Money, Rate, Weight } from '../../../components/figures.tsx';
import { ProductPicture } from '../../../components/product-picture.tsx';
import { useName } from '../../../lib/use-words.ts';
import styles from './walk-in.module.css';

type Line = Pick<LineView, 'productId' | 'names' | 'image' | 'koboPerKg' | 'weightGrams' | 'amountKobo'> & {
  actions?: ReactNode;
};

/** A walk-in declares nothing, so each line has the one weight. */
export function LineList({ lines }: { lines: readonly Line[] }): ReactNode {
  const nameOf = useName();
  return (
    <ul className={styles.lines}>
      {lines.map(({ productId, names, image, koboPerKg, weightGrams, amountKobo, actions }) => (
        <li key={productId}>
          <ProductPicture image={image}>
            {nameOf(names)}
            <span className="muted">
              <Rate koboPerKg={koboPerKg} />
            </span>
          </ProductPicture>
          {actions && <div className={styles.actions}>{actions}</div>}
          <p className={styles.figures}>
            <Weight grams={weightGrams} size="lg" /> <Money kobo={amountKobo} size="lg" />
          </p>
        </li>
      ))}
    </ul>
  );
}
