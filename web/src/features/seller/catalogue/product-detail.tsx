import type { Product } from '@tunlo/contracts/catalogue/product';
import { wordingIn } from '@tunlo/contracts/catalogue/wording';
import { GRAMS_PER_KG } from '@tunlo/units/weight';
import { Ban, PackageSearch } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { ButtonLink } from '../../../components/button.tsx';
import { Card } from '../../../components/card.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { usePriceState, useProductsIn } from '../../../lib/use-prices.ts';
import { useName } from '../../../lib/use-words.ts';
import type { BinAccess } from './bin-access.ts';
import { CountEstimate } from './count-estimate.tsx';
import { categoryPaths, HOME_PATH } from './paths.ts';
import { PriceChart } from './price-chart.tsx';
import { PricePlace } from './price-place.tsx';
import { PriceTag } from './price-tag.tsx';
import styles from './product-detail.module.css';
import { SellCard } from './sell-card.tsx';
import { useQuantity } from './use-quantity.ts';

function Summary({ product, name }: { product: Product; name: string }): ReactNode {
  const { t, i18n } = useTranslation('catalogue');
  const { description } = wordingIn(product, i18n.language);
  return (
    <Card className={styles.summary}>
      <img src={product.image} alt={name} width={160} height={120} />
      <div className={styles.facts}>
        <PriceTag koboPerKg={product.koboPerKg} large />
        <PricePlace products={[product]} />
        <Link to={categoryPaths[product.category]}>{t(`categories.${product.category}`)}</Link>
      </div>
      {description && <p className={styles.description}>{description}</p>}
    </Card>
  );
}

function Exemptions({ product }: { product: Product }): ReactNode {
  const { t, i18n } = useTranslation('catalogue');
  const { exemptions } = wordingIn(product, i18n.language);
  if (exemptions.length === 0) return null;
  return (
    <Card title={t('detail.exemptions')} className={styles.refused}>
      <p className="muted">{t('detail.exemptionsLead')}</p>
      <ul className={styles.exemptions}>
        {exemptions.map((exemption) => (
          <li key={exemption}>
            <Ban size={18} aria-hidden />
            {exemption}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function Details({ product, bin }: { product: Product; bin: BinAccess }): ReactNode {
  const { t } = useTranslation('catalogue');
  const name = useName()(product.names);
  const quantity = useQuantity(bin.gramsOf(product.id) ?? GRAMS_PER_KG);
  const selling = useRef<HTMLDivElement>(null);
  const { countPerKg, koboPerKg } = product;

  function takeEstimate(grams: number): void {
    quantity.choose(grams);
    selling.current?.scrollIntoView({ block: 'start' });
  }

  return (
    <Page title={name} back={{ to: HOME_PATH, label: t('detail.back') }}>
      <div className={styles.layout}>
        <Summary product={product} name={name} />
        <div className={styles.selling} ref={selling}>
          <SellCard product={product} quantity={quantity} bin={bin} />
          {countPerKg !== null && (
            <CountEstimate countPerKg={countPerKg} koboPerKg={koboPerKg} onUse={takeEstimate} />
          )}
        </div>
        <div className={styles.more}>
          <Exemptions product={product} />
          <PriceChart product={product} />
        </div>
      </div>
    </Page>
  );
}

function NoProduct({ why }: { why: 'unchosen' | 'gone' }): ReactNode {
  const { t } = useTranslation('catalogue');
  const action = <ButtonLink to={HOME_PATH}>{t('search.seeAll')}</ButtonLink>;
  return (
    <EmptyState icon={PackageSearch} heading="h1" title={t(`detail.${why}`)} action={action}>
      {t(`detail.${why}Advice`)}
    </EmptyState>
  );
}

export function ProductDetail({
  productId,
  bin,
}: {
  productId: string | undefined;
  bin: BinAccess;
}): ReactNode {
  const catalogue = useProductsIn(usePriceState());
  if (!productId) return <NoProduct why="unchosen" />;
  return (
    <QueryState query={catalogue}>
      {(products) => {
        const product = products.find(({ id }) => id === productId);
        return product ? <Details key={product.id} product={product} bin={bin} /> : <NoProduct why="gone" />;
      }}
    </QueryState>
  );
}
