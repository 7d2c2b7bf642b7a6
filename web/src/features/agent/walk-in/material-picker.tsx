import type { Product } from '@tunlo/contracts/catalogue/product';
import { searchProducts } from '@tunlo/contracts/catalogue/search';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../../components/card.tsx';
import { TextField } from '../../../components/text-field.tsx';
import { useName } from '../../../lib/use-words.ts';
import styles from './walk-in.module.css';

interface MaterialPickerProps {
  products: readonly Product[];
  onPick: (product: Product) => void;
}

export function MaterialPicker({ products, onPick }: MaterialPickerProps): ReactNode {
  const { t } = useTranslation('walk-in');
  const nameOf = useName();
  const [search, setSearch] = useState('');
  const found = searchProducts(products, search);
  return (
    <Card title={t('goods.title')}>
      <TextField
        hideLabel
        label={t('goods.search')}
        placeholder={t('goods.search')}
        type="search"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      {found.length === 0 && <p role="status">{t('goods.noMatch')}</p>}
      <div className={styles.pictures}>
        {found.map((product) => (
          <button key={product.id} type="button" onClick={() => onPick(product)}>
            <img src={product.image} alt="" width={96} height={96} loading="lazy" />
            {nameOf(product.names)}
          </button>
        ))}
      </div>
    </Card>
  );
}
