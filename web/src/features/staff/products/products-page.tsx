import { statesPriced } from '@tunlo/contracts/catalogue/prices';
import type { Product } from '@tunlo/contracts/catalogue/product';
import { searchProducts } from '@tunlo/contracts/catalogue/search';
import { Download, FileUp, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../../components/button.tsx';
import { type Column, DataTable } from '../../../components/data-table.tsx';
import { EmptyState } from '../../../components/empty-state.tsx';
import { Money, When } from '../../../components/figures.tsx';
import { Row } from '../../../components/layout.tsx';
import { Page } from '../../../components/page.tsx';
import { ProductPicture } from '../../../components/product-picture.tsx';
import { QueryState } from '../../../components/query-state.tsx';
import { Tabs } from '../../../components/tabs.tsx';
import { trpc } from '../../../lib/trpc.ts';
import { useFilter, useView } from '../parts/address.ts';
import { Noted, Open } from '../parts/cells.tsx';
import { SearchField } from '../parts/fields.tsx';
import { consolePath } from '../paths.ts';

const views = ['onSale', 'retired'] as const;

function ProductsTable({ products }: { products: readonly Product[] }): ReactNode {
  const { t } = useTranslation('operator');
  if (products.length === 0)
    return <EmptyState title={t('empty.products.title')}>{t('empty.products.advice')}</EmptyState>;
  function ownRatesOf(product: Product): (string | false)[] {
    const { storageKoboPerKg } = product;
    const { length: count } = statesPriced(product);
    return [
      count > 0 && t('products.inStates', { count }),
      storageKoboPerKg !== undefined && t('products.ownStorage', { storageKoboPerKg }),
    ];
  }
  const columns: Column<Product>[] = [
    {
      header: t('products.product'),
      kind: 'title',
      cell: ({ id, image, names, category }) => (
        <ProductPicture image={image}>
          <Open section="products" id={id}>
            {names.en}
          </Open>
          <span className="muted">{t(`products.categories.${category}`)}</span>
        </ProductPicture>
      ),
    },
    {
      header: t('products.price'),
      kind: 'figure',
      cell: (product) => (
        <Noted notes={ownRatesOf(product)}>
          <Money kobo={product.koboPerKg} />
        </Noted>
      ),
    },
    { header: t('products.since'), kind: 'figure', cell: ({ pricedAt }) => <When at={pricedAt} dateOnly /> },
  ];
  return (
    <DataTable caption={t('sections.products')} columns={columns} rows={products} rowKey={({ id }) => id} />
  );
}

export function ProductsPage(): ReactNode {
  const { t } = useTranslation('operator');
  const [view, setView] = useView(views);
  const [search, setSearch] = useFilter('find');
  const query = trpc.operator.products.list.useQuery();
  const actions = (
    <Row gap="sm">
      <ButtonLink to="/reports/price-list.csv" variant="secondary" icon={Download} reloadDocument download>
        {t('products.export')}
      </ButtonLink>
      <ButtonLink to={consolePath('products', 'import')} variant="secondary" icon={FileUp}>
        {t('import.open')}
      </ButtonLink>
      <ButtonLink to={consolePath('products', 'new')} icon={Plus}>
        {t('products.add')}
      </ButtonLink>
    </Row>
  );
  const inView = (product: Product): boolean => product.retired === (view === 'retired');
  return (
    <Page title={t('sections.products')} actions={actions}>
      <SearchField label={t('products.search')} value={search} onSearch={setSearch} />
      <Tabs
        label={t('show')}
        tabs={views.map((id) => ({ id, label: t(`products.views.${id}`) }))}
        value={view}
        onChange={setView}
      >
        <QueryState query={query}>
          {(products) => <ProductsTable products={searchProducts(products.filter(inView), search)} />}
        </QueryState>
      </Tabs>
    </Page>
  );
}
