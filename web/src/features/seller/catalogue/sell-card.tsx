import type { Product } from '@tunlo/contracts/catalogue/product';
import { worthKobo } from '@tunlo/units/money';
import { MapPin, ShoppingBasket } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { Button } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { Money } from '../../../components/figures.tsx';
import { Stack } from '../../../components/layout.tsx';
import { useName } from '../../../lib/use-words.ts';
import type { BinAccess } from './bin-access.ts';
import styles from './product-detail.module.css';
import { QuantityPicker } from './quantity-picker.tsx';
import type { Quantity } from './use-quantity.ts';

const BIN_PATH = '/dashboard/bin';
const AGENTS_PATH = '/dashboard/get_agent';

interface SellCardProps {
  product: Product;
  quantity: Quantity;
  bin: BinAccess;
}

export function SellCard({ product, quantity, bin }: SellCardProps): ReactNode {
  const { t } = useTranslation('catalogue');
  const name = useName()(product.names);
  const navigate = useNavigate();
  const [heading, setHeading] = useState<string>();
  const gramsInBin = bin.gramsOf(product.id);

  /** A line that is right already is left alone, since changing it would undo an agent's weighing. */
  async function putThenGo(path: string): Promise<void> {
    const grams = quantity.settle();
    if (grams === null || heading) return;
    setHeading(path);
    if (grams === gramsInBin || (await bin.setLine(product.id, grams))) await navigate(path);
    else setHeading(undefined);
  }

  return (
    <Card title={t('detail.quantity')}>
      <QuantityPicker name={name} quantity={quantity} />
      <div className={styles.worth}>
        <p aria-live="polite" aria-atomic>
          <span className={styles.worthLabel}>{t('detail.worth')}</span>{' '}
          <Money kobo={worthKobo(quantity.grams, product.koboPerKg)} size="xl" />
        </p>
        <p className="muted">{t('detail.weighedLater')}</p>
      </div>
      {gramsInBin !== undefined && <p className="muted">{t('detail.inBin', { grams: gramsInBin })}</p>}
      <Stack gap="sm">
        <Button
          size="lg"
          icon={ShoppingBasket}
          busy={heading === BIN_PATH}
          onClick={() => putThenGo(BIN_PATH)}
        >
          {t('detail.add')}
        </Button>
        <Button
          variant="secondary"
          icon={MapPin}
          busy={heading === AGENTS_PATH}
          onClick={() => putThenGo(AGENTS_PATH)}
        >
          {t('detail.getAgent')}
        </Button>
      </Stack>
    </Card>
  );
}
