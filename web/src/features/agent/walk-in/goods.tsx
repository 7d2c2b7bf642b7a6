import type { Product } from '@tunlo/contracts/catalogue/product';
import { worthKobo } from '@tunlo/units/money';
import { Pencil, Plus, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button, IconButton } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { useName } from '../../../lib/use-words.ts';
import { LineList } from './line-list.tsx';
import { MaterialPicker } from './material-picker.tsx';
import { WeightDialog } from './weight-dialog.tsx';

/** Grams by product id, in the order of weighing. */
type Weights = ReadonlyMap<string, number>;

type WeighedLine = { product: Product; weightGrams: number; amountKobo: number };

/** At the catalogue's prices of this moment. A product that has been retired meanwhile drops out. */
export function weighedLines(products: readonly Product[], weights: Weights): WeighedLine[] {
  return [...weights].flatMap(([productId, weightGrams]): WeighedLine[] => {
    const product = products.find(({ id }) => id === productId);
    return product ? [{ product, weightGrams, amountKobo: worthKobo(weightGrams, product.koboPerKg) }] : [];
  });
}

interface GoodsProps {
  products: readonly Product[];
  weights: Weights;
  onChange: (weights: Weights) => void;
}

/** The pictures fold away after each weight, which keeps the total in sight on a phone. */
export function Goods({ products, weights, onChange }: GoodsProps): ReactNode {
  const { t } = useTranslation('walk-in');
  const nameOf = useName();
  const [adding, setAdding] = useState(false);
  const [onScale, setOnScale] = useState<{ product: Product; changing: boolean }>();
  const lines = weighedLines(products, weights).map(({ product, ...figures }) => {
    const name = nameOf(product.names);
    const remove = (): void => onChange(new Map([...weights].filter(([id]) => id !== product.id)));
    const actions = (
      <>
        <IconButton
          icon={Pencil}
          label={t('goods.change', { name })}
          onClick={() => setOnScale({ product, changing: true })}
        />
        <IconButton icon={Trash2} label={t('goods.remove', { name })} onClick={remove} />
      </>
    );
    return { ...product, productId: product.id, ...figures, actions };
  });

  function save({ id }: Product, grams: number): void {
    onChange(new Map(weights).set(id, grams));
    setOnScale(undefined);
    setAdding(false);
  }

  return (
    <>
      {lines.length > 0 && (
        <Card title={t('goods.weighed')}>
          <LineList lines={lines} />
          {!adding && (
            <Button variant="secondary" icon={Plus} onClick={() => setAdding(true)}>
              {t('goods.another')}
            </Button>
          )}
        </Card>
      )}
      {(adding || lines.length === 0) && (
        <MaterialPicker products={products} onPick={(product) => setOnScale({ product, changing: false })} />
      )}
      {onScale && (
        <WeightDialog
          {...onScale}
          grams={weights.get(onScale.product.id)}
          onSave={(grams) => save(onScale.product, grams)}
          onClose={() => setOnScale(undefined)}
        />
      )}
    </>
  );
}
