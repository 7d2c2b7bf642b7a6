import type { Category } from '@tunlo/contracts/catalogue/categories';
import type { Product } from '@tunlo/contracts/catalogue/product';
import { searchProducts } from '@tunlo/contracts/catalogue/search';
import { cleanText } from '@tunlo/units/text';
import { X } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { IconButton } from '../../../components/button.tsx';
import { Page } from '../../../components/page.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { usePriceState, useProductsIn } from '../../../lib/use-prices.ts';
import type { BinAccess } from './bin-access.ts';
import styles from './catalogue-page.module.css';
import { CategoryLinks } from './category-links.tsx';
import { NoProducts } from './no-products.tsx';
import { PricePlace } from './price-place.tsx';
import { ProductGrid, ProductGridSkeleton } from './product-grid.tsx';

const LONGEST_TERM = 100;

interface CataloguePageProps {
  /** Left out, it is the home page, with every product. */
  category?: Category;
  bin: BinAccess;
}

function Results({
  category,
  bin,
  products,
  term,
}: CataloguePageProps & { products: Product[]; term: string }): ReactNode {
  const anywhere = useMemo(() => searchProducts(products, term), [products, term]);
  const here = anywhere.filter((product) => !category || product.category === category);
  if (here.length > 0)
    return (
      <>
        <PricePlace products={here} />
        <ProductGrid products={here} bin={bin} />
      </>
    );
  return <NoProducts category={category} term={term} foundElsewhere={anywhere.length > 0} />;
}

function ResultsHeading({ term }: { term: string }): ReactNode {
  const { t } = useTranslation('catalogue');
  const navigate = useNavigate();
  if (!term) return <h2 className="visually-hidden">{t('home.all')}</h2>;
  return (
    <div className={styles.results}>
      <h2>{t('search.results', { term })}</h2>
      <IconButton icon={X} label={t('search.clear')} onClick={() => navigate({ search: '' })} />
    </div>
  );
}

/** The whole catalogue comes once, and is searched on the phone: a search costs no data and needs no signal. */
export function CataloguePage({
  category,
  bin,
  after,
}: CataloguePageProps & { after?: ReactNode }): ReactNode {
  const { t } = useTranslation('catalogue');
  const [params] = useSearchParams();
  const term = cleanText(params.get('search') ?? '').slice(0, LONGEST_TERM);
  const catalogue = useProductsIn(usePriceState());
  return (
    <Page
      title={t(category ? `categories.${category}` : 'home.title')}
      lead={category && t(`leads.${category}`)}
    >
      <CategoryLinks />
      <ResultsHeading term={term} />
      <QueryState query={catalogue} loading={<ProductGridSkeleton />}>
        {(products) => <Results category={category} bin={bin} products={products} term={term} />}
      </QueryState>
      {catalogue.data && after}
    </Page>
  );
}
