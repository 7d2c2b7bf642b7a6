import type { PricePoint, Product } from '@tunlo/contracts/catalogue/product';
import { formatNairaShort } from '@tunlo/units/money';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Card } from '../../../components/card.tsx';
import { When } from '../../../components/figures.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { SkeletonRows } from '../../../components/skeleton.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { usePriceState } from '../../../lib/use-prices.ts';
import styles from './price-chart.module.css';
import { priceLine } from './price-line.ts';

const trends = ['price.down', 'price.same', 'price.up'] as const;

function Chart({ product, prices }: { product: Product; prices: PricePoint[] }): ReactNode {
  const { t } = useTranslation('catalogue');
  const line = priceLine(prices, new Date().toISOString());
  if (!line)
    return (
      <p>{t('price.steady', { koboPerKg: product.koboPerKg, since: prices[0]?.at ?? product.pricedAt })}</p>
    );
  const { from, firstKobo, lastKobo, lowKobo, highKobo, path } = line;
  const riseKobo = lastKobo - firstKobo;
  return (
    <figure className={styles.chart}>
      <figcaption>
        {t(trends[Math.sign(riseKobo) + 1] ?? 'price.same', { kobo: Math.abs(riseKobo), since: from })}
      </figcaption>
      <div className={styles.prices} aria-hidden>
        <span>{formatNairaShort(highKobo)}</span>
        <span>{formatNairaShort(lowKobo)}</span>
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={t('price.chart', { lowKobo, highKobo })}
      >
        <path className={styles.area} d={`${path}V100H0z`} />
        <path className={styles.line} d={path} />
      </svg>
      <div className={styles.days} aria-hidden>
        <When at={from} dateOnly />
        <span>{t('price.today')}</span>
      </div>
    </figure>
  );
}

export function PriceChart({ product }: { product: Product }): ReactNode {
  const { t } = useTranslation('catalogue');
  const state = usePriceState();
  const history = trpc.catalogue.recentPrices.useQuery({ productId: product.id, state });
  return (
    <Card title={t('price.title')}>
      <QueryState query={history} loading={<SkeletonRows count={2} />}>
        {(prices) => <Chart product={product} prices={prices} />}
      </QueryState>
    </Card>
  );
}
