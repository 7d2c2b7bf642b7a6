import type { ReactNode } from 'react';
import styles from './product-picture.module.css';

/** A product's small picture, with its name and whatever else is said of it alongside. */
export function ProductPicture({ image, children }: { image: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.product}>
      <img src={image} alt="" width={48} height={48} loading="lazy" />
      <div className={styles.words}>{children}</div>
    </div>
  );
}
